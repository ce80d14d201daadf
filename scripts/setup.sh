# shellcheck shell=bash
# Installs what ./play, ./test and the other scripts need. It only ever adds packages: apt-get is not
# allowed to remove or downgrade one. Each script sources this from the top of the checkout.

# A requirement is "Debian package:probe". The probe is a program, a header in <>, or a function.
BUILD_NEEDS=(
  cmake:cmake ninja-build:ninja nodejs:node npm:npm pkgconf:pkg-config
  'nlohmann-json3-dev:<nlohmann/json.hpp>' 'libcli11-dev:<CLI/CLI.hpp>' 'libfmt-dev:<fmt/format.h>'
  'libcpp-httplib-dev:<httplib.h>' 'libutfcpp-dev:<utf8cpp/utf8.h>' 'libpng-dev:<png.h>'
  'libjpeg-dev:<jpeglib.h>' 'libwebp-dev:<webp/demux.h>' 'libgif-dev:<gif_lib.h>'
  'libexif-dev:<libexif/exif-data.h>' 'libicu-dev:<unicode/msgfmt.h>'
)
if [[ -z ${WASI_SDK_PATH:-} ]]; then
  BUILD_NEEDS+=(
    clang-19:clang++-19 lld-19:wasm-ld-19 wasi-libc:has_wasi_libc
    libc++-19-dev-wasm32:has_wasm_libcxx libc++abi-19-dev-wasm32:has_wasm_libcxxabi
    libclang-rt-19-dev-wasm32:has_wasm_builtins
  )
fi

# shellcheck disable=SC2034 # The scripts that source this one use these lists.
{
  NATIVE_TEST_NEEDS=(
    'libgtest-dev:<gtest/gtest.h>' 'libgmock-dev:<gmock/gmock.h>' 'librapidcheck-dev:<rapidcheck.h>'
    'libturbojpeg0-dev:<turbojpeg.h>'
  )
  CHROMIUM_NEEDS=(chromium:has_chromium chromium-headless-shell:has_chromium_shell)
  LINT_NEEDS=(
    "${NATIVE_TEST_NEEDS[@]}" git:git shellcheck:shellcheck clang-format-19:clang-format-19
    clang-tidy-22:clang-tidy-22 clang-22:clang++-22
  )
  PACKAGE_NEEDS=(dpkg-dev:dpkg-shlibdeps file:file)
}

# cmake/headers.cmake looks in the same folders.
INCLUDE_FOLDERS=(/usr/local/include /usr/include /opt/homebrew/include)
OLDEST_BOOST=81 # That is Boost 1.81.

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

# Prints the path of the system's copy of a header, or fails if there is none.
find_header() {
  local folder
  for folder in "${INCLUDE_FOLDERS[@]}"; do
    [[ -e $folder/$1 ]] && echo "$folder/$1" && return 0
  done
  return 1
}

is_met() {
  case $1 in
    has_*) "$1" ;;
    '<'*'>') find_header "${1:1:${#1}-2}" >/dev/null ;;
    *) has "$1" ;;
  esac
}

# Runs apt-get as root, with sudo if that is needed.
apt_get_as_root() {
  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo env)
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get "$@"
}

update_package_lists() {
  apt_get_as_root -qq update || say "apt-get update failed; trying with the old package lists"
}

# Installs the packages of those requirements that are not met.
need_packages() {
  local requirement missing=() output
  for requirement in "$@"; do
    [[ " ${missing[*]} " == *" ${requirement%%:*} "* ]] && continue
    is_met "${requirement#*:}" || missing+=("${requirement%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  local list="${missing[*]}"
  has apt-get || die "these are missing (by their Debian names), and there is no apt-get: $list
Install them with your package manager. WASI_SDK_PATH can name a wasi-sdk in place of the
clang, lld, wasi and wasm32 packages."
  ((EUID == 0)) || has sudo || die "these packages are missing, and there is no sudo. As root, run:
  apt-get install --no-remove --no-install-recommends $list"

  say "Installing with apt-get: $list"
  update_package_lists
  # The last option overrides any setting of the machine's that would allow a downgrade.
  output=$(apt_get_as_root -q install --yes --no-install-recommends --no-remove \
    --no-allow-downgrades "${missing[@]}" 2>&1) || die "apt-get could not install: $list
Gridbox never lets it remove or downgrade a package. This is what apt-get said:

$output"
}

has_recent_boost() {
  local header version
  header=$(find_header boost/version.hpp) || return 1
  version=$(awk '$1 == "#define" && $2 == "BOOST_VERSION" { print $3 }' "$header")
  ((version >= 100000 + 100 * OLDEST_BOOST))
}

# Downloads the oldest Boost package that is new enough, into the current folder.
download_boost() {
  local minor
  minor=$(apt-cache pkgnames libboost1. | sed -nE 's/^libboost1\.([0-9]+)-dev$/\1/p' | sort -n |
    awk -v oldest="$OLDEST_BOOST" '$1 >= oldest && !found++')
  [[ -n $minor ]] || { echo "It knows of no such package." && return 1; }
  apt-get -q download "libboost1.$minor-dev"
}

# Debian allows one version of Boost's headers at a time, and installing ours would remove the user's
# along with all that depends on it. So unless the system's is new enough, we unpack a private copy.
need_boost() {
  if [[ -e build/boost/include/boost/version.hpp ]] || has_recent_boost; then return 0; fi
  has apt-get || die "the headers of Boost 1.$OLDEST_BOOST or later are missing, and there is no apt-get.
Install them with your package manager."

  say "Unpacking Boost's headers into build/boost"
  local download=build/boost-download output
  rm -rf build/boost "$download"
  mkdir -p "$download"
  if ! (cd "$download" && download_boost) &>/dev/null; then
    update_package_lists
    output=$(cd "$download" && download_boost 2>&1) ||
      die "apt-get could not download Boost 1.$OLDEST_BOOST or later. This is what it said:

$output"
  fi
  dpkg-deb --extract "$download"/*.deb "$download/files"
  mv "$download/files/usr" build/boost # Last, so that an interrupted run leaves no partial copy.
  rm -rf "$download"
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

# Installs all that a build needs, and any further requirements.
# Usage: set_up build|all [REQUIREMENT]...   The first word is for need_npm_packages.
set_up() {
  need_packages "${BUILD_NEEDS[@]}" "${@:2}"
  need_boost
  need_npm_packages "$1"
}
