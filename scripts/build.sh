# shellcheck shell=bash
# Builds the CMake presets and the site. It is sourced after setup.sh, from the top of the checkout.

CORES=$(getconf _NPROCESSORS_ONLN)

# Runs a compiler or a linter with glibc's allocator set for speed, which saves about 6% of its time.
with_fast_malloc() {
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864:glibc.malloc.tcache_count=1000 "$@"
}

# Configures a CMake preset, with any further arguments.
configure_preset() {
  local preset=$1 compiler=${CXX:-c++} log
  shift
  [[ -z ${CXX:-} ]] && has clang++-19 && compiler=clang++-19
  log=$(CXX=$compiler cmake --preset "$preset" "$@" 2>&1) || die "CMake failed:
$log"
}

# Builds what has changed in a configured preset: of TARGETS, if that is set, or else of everything.
compile_preset() {
  # shellcheck disable=SC2086 # It is a list of words.
  NINJA_STATUS="[$1 %f/%t] " with_fast_malloc \
    cmake --build "build/$1" --parallel "$CORES" --target ${TARGETS:-all} >&2
}

# Configures a preset, with any further arguments, and builds it.
build_preset() {
  say "Building build/$1"
  configure_preset "$@"
  compile_preset "$1"
}

# Derives the page's types from the C++ messages, into build/types.
build_types() { TARGETS=types build_preset native; }

# Builds all that the page imports from the core.
build_modules() {
  build_types
  build_preset wasm
}

# Fails on a type error, and on a message that is missing, unused or given the wrong values.
check_types() { node scripts/messages/check.js && node_modules/.bin/tsc --project web; }

bundle_site() {
  local page=build/site/index.html
  if [[ ! -e $page || -n $(find web build/wasm/*.wasm build/types package-lock.json -newer $page) ]]; then
    say "Building build/site"
    check_types && node_modules/.bin/vite build --config web/vite.config.js --logLevel warn
  fi
}

build_site() {
  build_modules
  bundle_site
}

# Builds a native target and the site side by side, so that no core waits for the end of a step.
# Usage: build_beside_site TARGET [CMAKE_ARGUMENT]...
build_beside_site() {
  local modules native status=0
  say "Building build/native and build/wasm"
  configure_preset native "${@:2}"
  configure_preset wasm

  compile_preset wasm &
  modules=$!
  TARGETS=types compile_preset native || { wait && return 1; }
  TARGETS=$1 compile_preset native &
  native=$!
  { wait "$modules" && bundle_site; } || status=1
  wait "$native" && return "$status"
}

# The target `program` is all that `cmake --install` needs.
build_program_and_site() { build_beside_site program; }

# The native tests are added to the same folder, so nothing that ./play built is compiled again.
build_everything() { build_beside_site all -DGRIDBOX_TESTS=ON; }

# Runs a preset's fuzzer on each parser, or on those named, from seeds that are known to be good.
# Usage: fuzz_parsers PRESET LIBFUZZER_LIMIT [PARSER]...
fuzz_parsers() {
  local folder=build/$1 limit=$2
  shift 2
  (($# > 0)) || set -- pictures saves boards levels links methods modes scripts progress
  # shellcheck disable=SC2016 # The inner shell expands these.
  printf '%s\n' "$@" | xargs -n 1 -P "$CORES" bash -c '
    declare -A seeds=([levels]=levels [methods]=tests/fixtures/saves [scripts]=tests/fixtures/graph
      [pictures]=tests/fixtures/picture-formats/small)
    # Preferring fast inputs makes a run depend on the clock, so the tests do without it.
    prefers_fast=0
    [[ $0 == build/fuzz && $2 == pictures ]] && prefers_fast=1
    rm -rf "$0/corpus/$2" && mkdir -p "$0/corpus/$2"
    "$0/fuzz" "--parser=$2" "$1" -seed=1 -timeout=20 -max_len=8192 "-artifact_prefix=$0/$2-" \
      "-entropic_scale_per_exec_time=$prefers_fast" \
      "$0/corpus/$2" "${seeds[$2]:-tests/fixtures/$2}" 2>"$0/$2.log" || { tail -n 40 "$0/$2.log"; exit 1; }
    echo "$2: $(tail -n 1 "$0/$2.log")"' "$folder" "$limit"
}
