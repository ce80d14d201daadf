#include "common/phrase.hpp"

#include <algorithm>

namespace gridbox {

bool Phrase::operator==(const Phrase&) const = default;

Phrase phrase(const char* id, std::initializer_list<PhraseArgument> arguments) {
  Phrase result;
  result.id = id;
  for (const auto& [name, value] : arguments) {
    // JSON sorts its keys. With the same order here, a phrase equals its copy from JSON.
    const auto place = std::ranges::lower_bound(result.values, name, {}, &NamedValue::name);
    NamedValue& named = *result.values.insert(place, {.name = name, .value = 0.0});
    if (const auto* number = std::get_if<double>(&value)) named.value = *number;
    if (const auto* text = std::get_if<std::string_view>(&value)) named.value = untranslated(*text);
    if (const auto* inner = std::get_if<const Phrase*>(&value)) named.value = **inner;
  }
  return result;
}

Phrase untranslated(std::string_view text) {
  Phrase result;
  result.untranslated = text;
  return result;
}

}  // namespace gridbox
