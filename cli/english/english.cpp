#include "cli/english/english.hpp"

#include <stdexcept>

#include <unicode/msgfmt.h>

#include "cli/english/catalogue.hpp"
#include "common/json.hpp"

namespace gridbox {
namespace {

/// Returns the ICU pattern of a message. The catalogue is parsed at the first call.
icu::UnicodeString pattern_of(const std::string& id) {
  static const Json messages = [] {
    Json all;
    for (const char* part : english_catalogue()) all.update(Json::parse(part));
    return all;
  }();
  const auto found = messages.find(id);
  if (found == messages.end()) throw std::logic_error("the catalogue has no message " + id);
  return icu::UnicodeString::fromUTF8(found->get_ref<const std::string&>());
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): as deep as phrases are nested.
std::string english(const Phrase& text) {
  if (text.id.empty()) return text.untranslated;

  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, number, inner] : text.values) {
    names.push_back(icu::UnicodeString::fromUTF8(name));
    values.push_back(inner ? icu::Formattable(icu::UnicodeString::fromUTF8(english(*inner)))
                           : icu::Formattable(number));
  }

  // This locale writes numbers without commas, as the command line's input has them.
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessageFormat format(pattern_of(text.id), icu::Locale("en_US_POSIX"), status);
  icu::UnicodeString formatted;
  format.format(names.data(), values.data(), static_cast<int>(names.size()), formatted, status);
  if (U_FAILURE(status) != 0) throw std::logic_error("cannot format the message " + text.id);

  std::string utf8;
  formatted.toUTF8String(utf8);
  return utf8;
}

}  // namespace gridbox
