#!/usr/bin/env bash
# Binds the real libtensorflow and runs its example. Arguments: infobind, java, an output folder,
# and the prefix where the library is installed.
set -euo pipefail
root="$(dirname "${BASH_SOURCE[0]}")/.."
prefix=${4:-}
if [[ ! -f $prefix/include/tensorflow/c/c_api.h ]]; then
  echo "Skipped: no libtensorflow. Install micromamba, or set TENSORFLOW_HOME."
  exit 77
fi
"$1" build "$root/presets/tensorflow/preset.json" -I "$prefix/include" -L "$prefix/lib" --strict -o "$3"
# Otherwise the JVM may load the system's C++ library first, which is too old for TensorFlow.
LD_LIBRARY_PATH="$prefix/lib" "$2" "-Dorg.infobind.cachedir=$3/cache" -cp "$3/*" \
  "$root/examples/tensorflow/TensorFlowMatmul.java"
