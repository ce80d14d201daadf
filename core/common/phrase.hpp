#pragma once

// The core writes no sentences. It names a message of the catalogue in `web/locales/`, and gives
// the values of that message's placeholders:
//
//   phrase("spill.link.wrongCellCount", {{"cells", cells.size()}, {"needed", width * height}})
//
// The page, or `cli/english/`, turns that into text. The site's build finds each call in the source
// and checks it against the catalogue, so the identifier and the names must be string literals.

#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gridbox {

struct Phrase;

/// The value of one placeholder: `text` if that is set, and otherwise `number`.
struct NamedValue {
  std::string name;
  double number = 0;
  std::shared_ptr<const Phrase> text = nullptr;
};

/// A message from the catalogue with its values, or else text that is never translated.
struct Phrase {
  std::string id;  ///< Empty for text that is never translated.
  std::vector<NamedValue> values;
  std::string untranslated;

  bool operator==(const Phrase& other) const;
};

/// An argument of `phrase`. It only refers to its value, which keeps the code at each call small.
struct PhraseArgument {
  const char* name;
  std::variant<double, std::string_view, const Phrase*> value;

  template <class Number>
    requires std::is_arithmetic_v<Number>
  PhraseArgument(const char* key, Number number) : name(key), value(static_cast<double>(number)) {}
  /// A flag becomes "true" or "false", for a `select` in the message.
  PhraseArgument(const char* key, bool flag) : name(key), value(flag ? "true" : "false") {}
  PhraseArgument(const char* key, const std::convertible_to<std::string_view> auto& text)
      : name(key), value(std::string_view(text)) {}
  PhraseArgument(const char* key, const Phrase& inner) : name(key), value(&inner) {}
  /// A character would be shown as its number, so pass it as a string.
  PhraseArgument(const char* key, char character) = delete;
};

[[nodiscard]] Phrase phrase(const char* id, std::initializer_list<PhraseArgument> arguments = {});

/// Wraps text that is the same in every language: what a user wrote, or a detail for programmers.
[[nodiscard]] Phrase untranslated(std::string_view text);

}  // namespace gridbox
