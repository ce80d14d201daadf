# shellcheck shell=bash
# The formatters, linters and type checker, for the whole tree or for the changed files.
# It is sourced after setup.sh and build.sh.

SHELL_SCRIPTS=(play test .ci/run scripts/{fuzz,lint,package} scripts/*.sh tests/run-part tests/*.sh tests/*/*.sh)

# Each of these prints the names of the files that match its patterns, with a NUL after each.
all_files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }
changed_files() {
  git diff -z --name-only --diff-filter=d HEAD -- "$@"
  git ls-files -z --others --exclude-standard -- "$@"
}

has_changed() { (($(changed_files "$@" | wc -c) > 0)); }

check_cpp_format() { xargs -0 -r clang-format-19 --dry-run --Werror; }
check_include_cycles() { node scripts/include-cycles.js core; }
check_shell_scripts() { shellcheck --external-sources "${SHELL_SCRIPTS[@]}"; }
check_with_biome() { node_modules/.bin/biome ci --error-on-warnings; }

# Reads files' names, and checks each with the compile commands of a preset.
# Usage: tidy PRESET [OPTION]...
tidy() {
  with_fast_malloc xargs -0 -r -n 1 -P "$CORES" clang-tidy-22 -p "build/$1" --quiet "${@:2}" 2>&1 |
    sed '/warnings\? generated/d'
}

# These files are in no native build, so they have their own compile commands.
WASM_ONLY=':(glob)wasm/*.cpp'
tidy_wasm_exports() {
  configure_preset wasm -B build/lint-wasm -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
  all_files "$WASM_ONLY" | tidy lint-wasm
}
tidy_consumer() {
  clang-tidy-22 --quiet tests/install/consumer/main.cpp -- -std=c++17 -Ilibrary/include 2>/dev/null
}

# Prints the unity sources of the lint preset that are under the given folders, the largest first.
unity_units() {
  find "${@/#/build/lint/}" -name 'unity_*.cxx' -printf '%s %p\0' | sort -zrn | cut -zd' ' -f2-
}

# Reads files' names, and passes on those that declare a short name and never repeat it.
with_unused_names() {
  local file name
  while IFS= read -r -d '' file; do
    while read -r name; do
      (($(grep -cw "$name" "$file") > 1)) || printf '%s\0' "$file"
    done < <(sed -nE 's/^ *using [^=]*::(\w+);/\1/p; s/^ *namespace (\w+) = .*/\1/p' "$file")
  done
}

check_everything() {
  say "Include cycles, clang-format, ShellCheck, Biome and tsc"
  check_include_cycles
  all_files '*.cpp' '*.hpp' | check_cpp_format
  check_shell_scripts
  check_with_biome
  check_types

  # Most of clang-tidy's time goes to the libraries' headers, once for each file. So it reads the
  # sources in large units, and singly only for the checks that skip an included file. Versions before
  # 22 also run every check on those headers, and take three times as long.
  say "clang-tidy"
  rm -rf build/lint
  TARGETS="gridbox_core_pch gridbox_tests_pch" build_preset lint
  unity_units bench cli core library wasm | tidy lint
  unity_units tests | tidy lint --config-file=tests/.clang-tidy
  tidy_wasm_exports
  tidy_consumer

  configure_preset lint-files
  all_files 'bench/*.cpp' 'cli/*.cpp' 'core/*.cpp' 'tests/*.cpp' | with_unused_names |
    tidy lint-files --checks='-*,misc-unused-alias-decls,misc-unused-using-decls'
  say "The linters found nothing"
}

# Checks the files that differ from the last commit.
check_changed_files() {
  say "Checking the changed files"
  changed_files '*.cpp' '*.hpp' | check_cpp_format
  if has_changed "${SHELL_SCRIPTS[@]}"; then check_shell_scripts; fi
  if has_changed '*.js' '*.ts' '*.tsx' '*.css' '*.html' '*.json'; then check_with_biome; fi
  if has_changed 'web/*.ts' 'web/*.tsx' web/tsconfig.json; then
    TARGETS=types build_preset dev
    check_types
  fi

  local native=('*.cpp' '*.hpp' ':(exclude,glob)wasm/*.cpp' ':!tests/install/consumer')
  if has_changed "${native[@]}"; then
    configure_preset lint-files
    changed_files "${native[@]}" | tidy lint-files
  fi
  if has_changed "$WASM_ONLY"; then tidy_wasm_exports; fi
  if has_changed tests/install/consumer/main.cpp; then tidy_consumer; fi
}
