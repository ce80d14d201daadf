#include "dig/scripting/script.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "dig/modes/normal.hpp"

namespace gridbox::dig {
namespace {

bool is_identifier(std::string_view name) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; };
  return !name.empty() && name.size() <= kMaxNameLength && !is_digit(name.front()) &&
         std::ranges::all_of(name, fits);
}

}  // namespace

ScriptSetup ScriptSetup::usual() {
  return {.terms = Normal{}.rules().terms,
          .params = {{{std::string(kTopLootShare.name), kTopLootShare.usual},
                      {"bestPebPer", 0.5},
                      {"maxPer", 0.5}}}};
}

Result<> check_source(std::string_view source) {
  if (source.size() <= kMaxSourceBytes) return {};
  return fail(phrase("dig.refusal.scriptTooLong", {{"kilobytes", kMaxSourceKilobytes}}));
}

std::string tidy_name(std::string_view name) {
  const std::string line = one_line(name, kMaxNameLength);
  return line.empty() ? kUntitled : line;
}

void validate(const ScriptSetup& setup, Validator& validator) {
  validator.require(setup.params, setup.params.values.size() + setup.texts.size() <= kMaxParams,
                    "can hold at most " + count_of(kMaxParams, "value"));
  const auto check_name = [&](const std::string& name) {
    validator.require(setup.params, is_identifier(name),
                      "cannot hold " + quote(name) + ": a name is like topShare or seams_2");
  };
  for (const auto& [name, value] : setup.params.values) check_name(name);
  for (const auto& [name, text] : setup.texts) {
    check_name(name);
    validator.require(setup.params, text == one_line(text, kMaxNameLength),
                      "cannot hold a text of over " + count_of(kMaxNameLength, "character"));
  }
}

void validate(const Script& script, Validator& validator) {
  validator.require(script.name, script.name == tidy_name(script.name), "must be one short line");
  validator.require(script.source, check_source(script.source).has_value(), "is too long");
}

}  // namespace gridbox::dig
