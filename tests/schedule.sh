# shellcheck shell=bash
# Runs the parts of ./test side by side, and reports how each one went.

RESULTS=build/test-results

# Runs a part, and notes its result and its time in seconds.
run_and_record() {
  local part=$1 started=$SECONDS priority=(nice -n 19) result=passed
  uses_browser "$part" && priority=(env)
  "${priority[@]}" tests/run-part "$part" || result=FAILED
  echo "$result $((SECONDS - started))" >"$RESULTS/$part.result"
}

# The same, but it keeps the part's output until the end, so that two parts never mix their lines.
run_quietly() {
  local part=$1
  say "Testing: $part (its log is $RESULTS/$part.log)"
  run_and_record "$part" &>"$RESULTS/$part.log"
  say "Finished: $part"
  cat "$RESULTS/$part.log"
}

run_parts() {
  rm -rf "$RESULTS"
  mkdir -p "$RESULTS"
  if (($# == 1)); then
    say "Testing: $1"
    run_and_record "$1"
  else
    # With xargs, Ctrl-C stops every part. It would not stop the shell's own background jobs.
    export RESULTS
    export -f say uses_browser run_and_record run_quietly
    # shellcheck disable=SC2016 # The inner shell expands it.
    printf '%s\n' "$@" | xargs -n 1 -P 2 bash -c 'run_quietly "$0"'
  fi
}

# Usage: print_time NAME SECONDS [RESULT]
print_time() { printf '%-9s %3d:%02d  %s\n' "$1" $(($2 / 60)) $(($2 % 60)) "${3:-}"; }

# Prints a line for each part, and the total time. It fails if any part did.
report_parts() {
  local part result seconds failed=()
  for part; do
    read -r result seconds <"$RESULTS/$part.result"
    print_time "$part" "$seconds" "$result"
    [[ $result == passed ]] || failed+=("$part")
  done
  print_time total "$SECONDS"
  ((${#failed[@]} == 0)) || die "these parts failed: ${failed[*]}"
  say "All passed: $*"
}
