#!/bin/sh
# A compiler or linker launcher. It runs the command, and writes its folder and its words beside
# its output, each ended by a NUL.
set -eu
output=
previous=
for word; do
  if [ "$previous" = -o ]; then output=$word; fi
  previous=$word
done
printf '%s\0' "$PWD" "$@" >"$output.command"
exec "$@"
