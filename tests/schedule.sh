# shellcheck shell=bash
# Runs the parts of ./test side by side, and reports how each one went.

RESULTS=build/test-results

# Runs a command on the processor time that the browsers leave. Linux shares time between sessions
# first, and each browser starts its own, so `nice` alone would not give way to them. The command
# therefore gets a session of low priority, to which Ctrl-C has to be passed on.
run_at_low_priority() {
  setsid bash -c '{ echo 19 >/proc/self/autogroup; } 2>/dev/null; exec nice -n 19 "$@"' bash "$@" &
  trap 'kill -- -$!; exit 130' INT TERM HUP
  wait $!
}

# Usage: run_and_record PART [WRAPPER]   It notes the part's result, and its time in seconds.
run_and_record() {
  local part=$1 started=$SECONDS result=passed
  "${@:2}" tests/run-part "$part" || result=FAILED
  echo "$result $((SECONDS - started))" >"$RESULTS/$part.result"
}

# The same, but it keeps the part's output until the end, so that two parts never mix their lines.
run_quietly() {
  local part=$1 wrapper=run_at_low_priority
  if uses_browser "$part" || ! command -v setsid >/dev/null; then wrapper="env"; fi
  say "Testing: $part (its log is $RESULTS/$part.log)"
  run_and_record "$part" "$wrapper" &>"$RESULTS/$part.log"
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
    export -f say uses_browser run_at_low_priority run_and_record run_quietly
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
