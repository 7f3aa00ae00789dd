#!/usr/bin/env bash
# run.sh INFOBIND JAVA FOLDER HEADER PRESET PROGRAM...: binds a library if its header was found, and
# runs each program with the name of a file that does not exist yet.
set -euo pipefail
infobind=$1 java=$2 folder=$3 header=$4 preset=$5
shift 5
if [[ ! -f $header ]]; then
  echo "Skipped: the library is not installed; ./dev test --all installs it"
  exit 77
fi
"$infobind" build "$preset" -o "$folder/binding"
for program in "$@"; do
  rm -rf "$folder/made.mkv"
  "$java" "-Dorg.infobind.cachedir=$folder/cache" -cp "$folder/binding/*" "$program" "$folder/made.mkv"
done
echo "All programs ran"
