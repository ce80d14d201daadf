# shellcheck shell=bash
# What ./play, ./test and scripts/lint share: installing what is missing, and building.
# Each of them runs from the top of the checkout.

# A requirement is "Debian package:probe". The probe is a program, a header in <>, or a function.
BUILD_NEEDS=(
  cmake:cmake ninja-build:ninja nodejs:node npm:npm
  'nlohmann-json3-dev:<nlohmann/json.hpp>' 'libcli11-dev:<CLI/CLI.hpp>' 'libfmt-dev:<fmt/format.h>'
  'libcpp-httplib-dev:<httplib.h>' 'libboost1.81-dev:<boost/describe.hpp>'
  'libutfcpp-dev:<utf8cpp/utf8.h>' 'libpng-dev:<png.h>' 'libturbojpeg0-dev:<turbojpeg.h>'
  pkgconf:pkg-config
)
if [[ -z ${WASI_SDK_PATH:-} ]]; then
  BUILD_NEEDS+=(
    clang-19:clang++-19 lld-19:wasm-ld-19 wasi-libc:has_wasi_libc
    libc++-19-dev-wasm32:has_wasm_libcxx libc++abi-19-dev-wasm32:has_wasm_libcxxabi
    libclang-rt-19-dev-wasm32:has_wasm_builtins
  )
fi

# shellcheck disable=SC2034 # The scripts that source this one use it.
TEST_NEEDS=(
  'libgtest-dev:<gtest/gtest.h>' 'libgmock-dev:<gmock/gmock.h>' 'librapidcheck-dev:<rapidcheck.h>'
  libclang-rt-19-dev:has_sanitizers chromium:has_chromium
  chromium-headless-shell:has_chromium_shell ccache:ccache
)

export CCACHE_BASEDIR=$PWD # So that two checkouts share what is compiled.

# shellcheck disable=SC2034
PACKAGE_NEEDS=(dpkg-dev:dpkg-shlibdeps file:file)

has_chromium() { [[ -n ${CHROMIUM:-} ]] || has chromium; }
has_chromium_shell() { [[ -n ${CHROMIUM:-} ]] || has chromium-headless-shell || ! has apt-get; }
has_googletest_source() { [[ -e /usr/src/googletest/googletest/src/gtest-all.cc ]]; }
has_firefox() { [[ -n ${FIREFOX:-} ]] || has firefox-esr || has firefox; }
has_sanitizers() { [[ -n ${WASI_SDK_PATH:-} ]] || has_clang_runtime 'linux/libclang_rt.asan-*.a'; }
has_wasi_libc() { [[ -e /usr/lib/wasm32-wasi/libc.a ]]; }
has_wasm_libcxx() { [[ -e /usr/lib/llvm-19/lib/wasm32-wasi/libc++.a ]]; }
has_wasm_libcxxabi() { [[ -e /usr/lib/llvm-19/lib/wasm32-wasi/libc++abi.a ]]; }
has_wasm_builtins() { has_clang_runtime 'wasi/libclang_rt.builtins-wasm32.a'; }
has_clang_runtime() { compgen -G "/usr/lib/llvm-19/lib/clang/19/lib/$1" >/dev/null; }

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'Error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

is_met() {
  case $1 in
    has_*) "$1" ;;
    '<'*'>')
      local folder
      for folder in /usr/include /usr/local/include /opt/homebrew/include; do
        [[ -e $folder/${1:1:${#1}-2} ]] && return 0
      done
      return 1
      ;;
    *) has "$1" ;;
  esac
}

# Installs the packages of those requirements that are not met.
need_packages() {
  local requirement missing=()
  for requirement in "$@"; do
    is_met "${requirement#*:}" || missing+=("${requirement%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  local list="${missing[*]}" as_root=(env)
  has apt-get || die "these are missing (by their Debian names), and there is no apt-get: $list
Install them with your package manager. WASI_SDK_PATH can name a wasi-sdk in place of the
clang, lld, wasi and wasm32 packages."
  if ((EUID != 0)); then
    has sudo || die "these packages are missing, and there is no sudo. As root, run:
  apt-get install $list"
    as_root=(sudo env)
  fi

  say "Installing with apt-get: $list"
  local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq)
  "${apt[@]}" update || say "apt-get update failed; trying with the old package lists"
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null ||
    die "apt-get could not install these packages, which are still missing: $list"
}

# Installs the locked npm packages: "build" for the site alone, or "all" for the test tools too.
need_npm_packages() {
  local wanted=$1 stamp=node_modules/.gridbox-installed lock installed
  (($(node -p 'parseInt(process.versions.node)') >= 18)) ||
    die "Node.js 18 or later is missing; this is $(node --version)"
  lock=$(cksum <package-lock.json)
  installed=$(cat "$stamp" 2>/dev/null || true)
  [[ $installed == "all $lock" || $installed == "$wanted $lock" ]] && return 0

  local lists=dependencies scope=--omit=dev names
  [[ $wanted == all ]] && lists="dependencies devDependencies" scope=--include=dev
  names=$(node -p "'$lists'.split(' ').flatMap(l => Object.keys(require('./package.json')[l])).join(' ')")
  say "Installing with npm, into node_modules: $names"
  npm ci "$scope" --ignore-scripts --no-audit --no-fund --loglevel=error >&2 ||
    die "npm could not install these packages, which are still missing: $names"
  echo "$wanted $lock" >"$stamp"
}

# Configures a CMake preset, with any further arguments.
configure_preset() {
  local preset=$1 compiler=${CXX:-c++} log
  shift
  [[ -z ${CXX:-} ]] && has clang++-19 && compiler=clang++-19
  log=$(CXX=$compiler cmake --preset "$preset" "$@" 2>&1) || die "CMake failed:
$log"
}

# The same, and then builds what has changed: of TARGETS, if that is set, or else of everything.
build_preset() {
  say "Building build/$1"
  configure_preset "$@"
  # shellcheck disable=SC2086 # It is a list of words.
  cmake --build "build/$1" --target ${TARGETS:-all} >&2
}

# Runs a preset's fuzzer on each parser, or on those named, from seeds that are known to be good.
# Usage: fuzz_parsers PRESET LIBFUZZER_LIMIT [PARSER]...
fuzz_parsers() {
  local folder=build/$1 limit=$2
  shift 2
  (($# > 0)) || set -- saves boards levels links methods modes pictures scripts
  # shellcheck disable=SC2016 # The inner shell expands these.
  printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c '
    declare -A seeds=([levels]=levels [methods]=tests/fixtures/saves [scripts]=tests/fixtures/graph)
    rm -rf "$0/corpus/$2" && mkdir -p "$0/corpus/$2"
    "$0/fuzz" "--parser=$2" "$1" -seed=1 -timeout=20 -max_len=8192 "-artifact_prefix=$0/$2-" \
      "$0/corpus/$2" "${seeds[$2]:-tests/fixtures/$2}" 2>"$0/$2.log" || { tail -n 40 "$0/$2.log"; exit 1; }
    echo "$2: $(tail -n 1 "$0/$2.log")"' "$folder" "$limit"
}

# Derives the page's types from the C++ messages, into build/types.
build_types() { TARGETS=types build_preset native; }

build_site() {
  build_types
  build_preset wasm
  local page=build/site/index.html
  if [[ ! -e $page || -n $(find web build/wasm/*.wasm build/types package-lock.json -newer $page) ]]; then
    say "Building build/site"
    node_modules/.bin/vite build --config web/vite.config.js --logLevel warn
  fi
}
