# shellcheck shell=bash
# The parts of ./test: what each needs, and what it runs. CONTRIBUTING.md says what each one shows.

# They start in this order, two at a time. Those that often wait come first, beside the long build of
# `sanitize`. Those that keep every core busy by themselves come last.
# shellcheck disable=SC2034 # ./test uses it.
PARTS=(web sanitize webkit firefox watch newgame install cli wasm setup site neon threads lint core)

# Prints a part's requirements, one on each line.
needs_of() {
  local googletest=googletest:has_googletest_source
  case $1 in
    core | wasm) printf '%s\n' "${NATIVE_TEST_NEEDS[@]}" ;;
    sanitize) printf '%s\n' "${NATIVE_TEST_NEEDS[@]}" libclang-rt-19-dev:has_sanitizers ;;
    threads) printf '%s\n' "$googletest" libclang-rt-19-dev:has_sanitizers llvm-19:llvm-symbolizer-19 ;;
    neon) printf '%s\n' "$googletest" qemu-user:qemu-aarch64 g++-aarch64-linux-gnu:aarch64-linux-gnu-g++ ;;
    web) printf '%s\n' "${CHROMIUM_NEEDS[@]}" ;;
    newgame | watch) printf '%s\n' "${CHROMIUM_NEEDS[@]}" git:git ;;
    firefox) printf '%s\n' firefox-esr:has_firefox ;;
    webkit) printf '%s\n' webkit2gtk-driver:WebKitWebDriver xvfb:Xvfb ;;
    install) printf '%s\n' "${PACKAGE_NEEDS[@]}" g++:g++ git:git ;;
    lint) printf '%s\n' "${LINT_NEEDS[@]}" ;;
  esac
}

# These wait for a browser, with time limits, so the other parts give way to them.
uses_browser() { [[ $1 == @(web|firefox|webkit|watch) ]]; }

run_ctest() {
  ctest --test-dir "build/$1" --parallel "$CORES" --output-on-failure --no-tests=error "${@:2}"
}
run_node() { node --test --test-reporter=spec "$@"; }
run_playwright() { node_modules/.bin/playwright test --config tests/web "$@"; }

test_core() { run_ctest native; }
test_cli() { run_node tests/cli/*.test.js; }
test_wasm() { run_node tests/wasm/*.test.js; }
test_web() { run_playwright tests/web/; }
test_firefox() { run_node tests/firefox/*.test.js; }
test_webkit() { run_node tests/webkit/*.test.js; }
test_newgame() { run_node tests/new-game/*.test.js; }
test_install() { run_node tests/install/*.test.js; }
test_setup() { run_node tests/setup/*.test.js; }
test_site() { run_node tests/site/*.test.js; }
test_watch() { run_node tests/watch/*.test.js; }
test_lint() { check_everything; }

test_sanitize() {
  TARGETS="spill_tests dig_tests graph_tests shell_tests solver_tests fuzz" build_preset sanitize
  run_ctest sanitize --label-exclude slow
  fuzz_parsers sanitize -runs=1500
}

test_threads() {
  build_preset threads
  run_ctest threads --tests-regex Thread
}

test_neon() {
  build_preset neon
  run_ctest neon

  # QEMU logs the code that it runs, by function. In a default search, the kernel for vectors of two
  # words (Dv2_m, when mangled) must transpose its bits with NEON's shifts.
  qemu-aarch64 -L /usr/aarch64-linux-gnu -d in_asm -D build/neon/executed.log \
    build/neon/tests/solver/solver_tests --gtest_filter=Pinned.TheDefaultKernelUsesVectors >/dev/null
  awk '/^IN:/ { kernel = /Dv2_m/ } kernel && /ushr +v[0-9]+\.2d/ { found = 1 } END { exit !found }' \
    build/neon/executed.log || die "the solver's kernel ran no NEON instruction"
}
