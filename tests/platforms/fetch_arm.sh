#!/usr/bin/env bash
# Unpacks Debian's JDK and libraries for Arm into a folder, for QEMU. It changes nothing else.
set -euo pipefail
root=$(realpath -m "$1")
[[ ! -e $root/complete ]] || exit 0
state=$root/apt
mkdir -p "$state"/{lists,archives}/partial
touch "$state/status"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
  -o "APT::Sandbox::User=$(id -un)" -o "Dir::State::Lists=$state/lists"
  -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
"${apt[@]}" update
(cd "$state/archives" && "${apt[@]}" download openjdk-17-jre-headless libc6 libgcc-s1 libstdc++6 \
  zlib1g zlib1g-dev libopenblas0-pthread libopenblas-pthread-dev libgfortran5 libhwy1 libhwy-dev)
for package in "$state"/archives/*.deb; do
  dpkg-deb --extract "$package" "$root"
done
# Their absolute links would lead out of the folder.
find "$root" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
  ln -sfnr "$root$(readlink "$link")" "$link"
done
rm -r "$state"
touch "$root/complete"
