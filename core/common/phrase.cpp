#include "common/phrase.hpp"

#include <algorithm>

namespace gridbox {

// NOLINTNEXTLINE(misc-no-recursion): as deep as phrases are nested.
bool Phrase::operator==(const Phrase& other) const {
  if (id != other.id || untranslated != other.untranslated) return false;
  if (values.size() != other.values.size()) return false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const NamedValue& ours = values[i];
    const NamedValue& theirs = other.values[i];
    const bool has_same_text =
        ours.text && theirs.text ? *ours.text == *theirs.text : ours.text == theirs.text;
    if (ours.name != theirs.name || ours.number != theirs.number || !has_same_text) return false;
  }
  return true;
}

Phrase phrase(const char* id, std::initializer_list<PhraseArgument> arguments) {
  Phrase result;
  result.id = id;
  for (const auto& [name, value] : arguments) {
    // JSON sorts its keys. With the same order here, a phrase equals its copy from JSON.
    const auto place = std::ranges::lower_bound(result.values, name, {}, &NamedValue::name);
    NamedValue& named = *result.values.insert(place, {.name = name});
    if (const auto* number = std::get_if<double>(&value)) {
      named.number = *number;
    } else if (const auto* text = std::get_if<std::string_view>(&value)) {
      named.text = std::make_shared<Phrase>(untranslated(*text));
    } else {
      named.text = std::make_shared<Phrase>(*std::get<const Phrase*>(value));
    }
  }
  return result;
}

Phrase untranslated(std::string_view text) {
  Phrase result;
  result.untranslated = text;
  return result;
}

}  // namespace gridbox
