#include "dig/workshop/script.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "dig/modes/normal.hpp"
#include "dig/words.hpp"

namespace gridbox::dig::workshop {
namespace {

bool is_identifier(std::string_view name) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; };
  return !name.empty() && name.size() <= kMaxNameLength && !is_digit(name.front()) &&
         std::ranges::all_of(name, fits);
}

}  // namespace

Setup Setup::usual() {
  return {.terms = Normal{}.rules().terms,
          .params = {{{std::string(kTopLootShare.name), kTopLootShare.usual}}}};
}

Result<> check_source(std::string_view source) {
  if (source.size() <= kMaxSourceBytes) return {};
  return fail(words::script_is_too_long(kMaxSourceKilobytes));
}

std::string tidy_name(std::string_view name) {
  std::string plain;
  for (const char c : first_characters(trim(name), kMaxNameLength)) {
    plain += is_ascii(c) && (c < ' ' || c == '\x7f') ? ' ' : c;
  }
  return trim(plain).empty() ? words::kUntitled : std::string(trim(plain));
}

void limit(const Setup& setup, Limits& limits) {
  const auto& values = setup.params.values;
  limits.require(setup.params, values.size() <= kMaxParams,
                 "can hold at most " + count_of(kMaxParams, "number"));
  for (const auto& [name, value] : values) {
    limits.require(setup.params, is_identifier(name),
                   "cannot hold " + quote(name) + ": a name is like topShare or seams_2");
  }
}

void limit(const Script& script, Limits& limits) {
  limits.require(script.name, script.name == tidy_name(script.name), "must be one short line");
  limits.require(script.source, check_source(script.source).has_value(), "is too long");
}

}  // namespace gridbox::dig::workshop
