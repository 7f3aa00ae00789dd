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
count=0
for word in "$PWD" "$@"; do
  # Ninja removes a response file once the command has run.
  if [ "${word#@}" != "$word" ] && [ -f "${word#@}" ]; then
    count=$((count + 1))
    cp -- "${word#@}" "$output.command$count"
    word=@$output.command$count
  fi
  printf '%s\0' "$word"
done >"$output.command"
exec "$@"
