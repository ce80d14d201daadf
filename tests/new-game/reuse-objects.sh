#!/usr/bin/env bash
# A compiler launcher for the test's copy of the checkout. A new game cannot change the other games,
# so their object files are copied from the build in ORIGINAL_BUILD. All else is compiled.
set -euo pipefail

output=$(printf '%s\n' "$@" | sed -n '/^-o$/{n;p;}')
original=$ORIGINAL_BUILD/${PWD##*/}/$output
# `saves` and `write_types` list every game. A precompiled header holds the paths of its own checkout.
if [[ -e $original && $output != *@(saves|write_types|_pch)* ]]; then
  exec cp "$original" "$output"
fi
exec "$@"
