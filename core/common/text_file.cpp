#include "common/text_file.hpp"

#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <optional>
#include <utility>

#include <boost/nowide/utf/convert.hpp>

#include "common/text.hpp"

namespace gridbox {
namespace {

/// Decodes UTF-16 if the bytes begin with its byte order mark, and UTF-8 otherwise.
std::string decode(std::string_view bytes) {
  const bool is_big_endian = bytes.starts_with("\xfe\xff");
  if (!is_big_endian && !bytes.starts_with("\xff\xfe")) return to_valid_utf8(bytes);
  std::u16string units(bytes.size() / 2, 0);
  bytes.copy(reinterpret_cast<char*>(units.data()), 2 * units.size());
  if (is_big_endian != (std::endian::native == std::endian::big)) {
    for (char16_t& unit : units) unit = std::byteswap(unit);
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

/// If the text starts with a full-width character (U+FF01 to U+FF5E), returns its ASCII equivalent.
std::optional<char> from_full_width(std::string_view text) {
  if (text.size() < 3 || !(text.starts_with("\xef\xbc") || text.starts_with("\xef\xbd"))) {
    return std::nullopt;
  }
  const char32_t code = utf8::unchecked::peek_next(text.begin());
  return code >= U'！' && code <= U'～' ? std::optional<char>(code - U'！' + '!') : std::nullopt;
}

/// Returns the offset at which a line's comment begins, or npos. A spreadsheet error such as #N/A
/// is not treated as a comment, because that would silently drop cells.
std::size_t find_comment(std::string_view line, const IsLiteralHashSign& is_text) {
  if (line.starts_with("```")) return 0;  // A Markdown code fence is skipped like a comment.
  std::size_t hash = line.find('#');
  while (hash != std::string_view::npos && is_text && is_text(line, hash)) {
    hash = line.find('#', hash + 1);
  }
  if (hash == std::string_view::npos) return hash;
  for (const char* error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (line.substr(hash).starts_with(error)) return std::string_view::npos;
  }
  return hash;
}

std::string normalize_characters(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kReplacements{{
      {"\r\r\n", "\n"},  // CRLF that went through a second conversion
      {"\r\n", "\n"},
      {"\r", "\n"},
      {"\f", ""},
      {"\x1a", ""},     // DOS end of file
      {"\u00a0", " "},  // No-break space
      {"\u202f", " "},  // Narrow no-break space
      {"\u3000", " "},  // Full-width space
      {"\u2212", "-"},  // Minus sign
      {"\u200b", ""},   // Zero-width space
      {"\ufe0f", ""},   // Emoji presentation
      {"\ufeff", ""},   // Byte order mark, also where files were joined
  }};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (const std::optional<char> narrow = from_full_width(text)) {
      plain += *narrow;
      text.remove_prefix(3);
      continue;
    }
    std::pair replacement{text.substr(0, 1), text.substr(0, 1)};
    if (text.front() < ' ' || !is_ascii(text.front())) {
      const auto found = std::ranges::find_if(
          kReplacements, [text](const auto& entry) { return text.starts_with(entry.first); });
      if (found != kReplacements.end()) replacement = *found;
    }
    plain += replacement.second;
    text.remove_prefix(replacement.first.size());
  }
  return plain;
}

Result<std::string> decode_checked(std::string_view bytes, std::size_t max_megabytes) {
  if (bytes.size() > max_megabytes << 20U) {
    return fail(phrase("common.file.tooLarge", {{"megabytes", max_megabytes}}));
  }
  if (bytes.starts_with("PK\x03\x04")) {
    return fail(phrase("common.file.isArchive"));
  }
  std::string text = decode(bytes);
  if (text.contains('\0')) {
    return fail(phrase("common.file.notText"));
  }
  return text;
}

}  // namespace

Result<std::string> decode_text_file(std::string_view bytes) {
  Result<std::string> text = decode_checked(bytes, kMaxTextFileMegabytes);
  if (text) *text = normalize_characters(*text);
  return text;
}

Result<std::string> decode_source_file(std::string_view bytes, std::size_t max_megabytes) {
  const Result<std::string> text = decode_checked(bytes, max_megabytes);
  if (!text) return text;
  std::string_view rest = *text;
  constexpr std::string_view kByteOrderMark = "\ufeff";
  while (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  if (rest.ends_with('\x1a')) rest.remove_suffix(1);

  std::string source;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("\r\n") || rest.starts_with("\r\r\n")) continue;
    source += rest.front() == '\r' ? '\n' : rest.front();
  }
  return source;
}

std::string to_valid_utf8(std::string_view bytes) {
  // Most files are plain ASCII, which is much faster to check for.
  if (std::ranges::all_of(bytes, is_ascii)) return std::string(bytes);
  std::string text;
  text.reserve(bytes.size());
  utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

Result<> check_encoding(std::string_view text, int line) {
  constexpr std::size_t kLongestShown = 40;
  if (!text.contains("\ufffd")) return {};
  return fail(phrase("common.file.badCharacter", {{"text", one_line(text, kLongestShown)}}), line);
}

std::vector<TextLine> content_lines(std::string_view text, const IsLiteralHashSign& is_text) {
  constexpr std::string_view kFiller = " \t,;|\"";
  std::vector<TextLine> lines;
  bool after_blank = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));

    const std::size_t comment = find_comment(whole, is_text);
    const std::string_view content = trim(whole.substr(0, comment));
    if (!trim(content, kFiller).empty()) {
      lines.push_back({.text = content,
                       .number = number,
                       .after_blank = after_blank,
                       .untrimmed = whole.substr(0, comment)});
      after_blank = false;
    } else if (comment == std::string_view::npos) {
      after_blank = !lines.empty();
    }
  }
  return lines;
}

std::string title_note(const TextLine& title) {
  return "line " + std::to_string(title.number) + ", " + quote(title.text) +
         ", was skipped as a title";
}

}  // namespace gridbox
