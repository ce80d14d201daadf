#include "common/query.hpp"

namespace gridbox {

// Punctuation is trimmed because a link that is copied from the end of a sentence often includes
// it.
QueryString::QueryString(std::string_view text)
    : verbatim_(trim(text, " .,;:!?)")), text_(lower_case(verbatim_)) {}

std::optional<std::string_view> QueryString::find(std::string_view key) const {
  for (const std::string_view pair : split(text_, '&')) {
    if (pair.starts_with(key) && pair.substr(key.size()).starts_with('=')) {
      return pair.substr(key.size() + 1);
    }
  }
  return std::nullopt;
}

std::string_view QueryString::text(std::string_view key) {
  const std::optional<std::string_view> value = find(key);
  if (!value && status_) {
    status_ = fail(phrase("common.link.missingPart", {{"part", key}}));
  }
  return value.value_or("");
}

std::string_view QueryString::verbatim(std::string_view key) {
  const std::string_view value = text(key);
  if (value.empty()) return value;
  return std::string_view(verbatim_).substr(value.data() - text_.data(), value.size());
}

void QueryString::reject(std::string_view key, const std::string& problem) {
  if (!status_) return;
  const std::string detail = quote(key) + " " + problem + ", not " + quote(text(key));
  status_ = fail(phrase("common.link.wrongPart", {{"detail", detail}}));
}

}  // namespace gridbox
