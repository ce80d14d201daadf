#include "common/text_file.hpp"

#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <optional>
#include <utility>

#include "common/text.hpp"

namespace gridbox {
namespace {

using namespace std::string_view_literals;

/// Without a byte order mark, UTF-16 shows by the zero half of its first characters.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return std::endian::little;
  if (bytes.starts_with("\xfe\xff")) return std::endian::big;
  if (bytes.size() < 4 || bytes.size() % 2 != 0) return std::nullopt;
  if (bytes[1] == 0 && bytes[3] == 0) return std::endian::little;
  if (bytes[0] == 0 && bytes[2] == 0) return std::endian::big;
  return std::nullopt;
}

/// utfcpp's checked functions throw, and its unchecked ones trust that surrogates come in pairs.
/// So whatever follows a high surrogate is made a low one, and one at the very end is encoded
/// alone.
std::string from_utf16(std::string_view bytes, std::endian order) {
  std::u16string units(bytes.size() / 2, 0);
  bytes.copy(reinterpret_cast<char*>(units.data()), 2 * units.size());
  bool in_pair = false;
  for (char16_t& unit : units) {
    if (order != std::endian::native) unit = std::byteswap(unit);
    if (in_pair) unit = 0xdc00 + (unit % 0x400);
    in_pair = unit >= 0xd800 && unit < 0xdc00;
  }
  const auto unpaired = units.end() - (in_pair ? 1 : 0);
  std::string text;
  text.reserve(bytes.size());
  utf8::unchecked::utf16to8(units.begin(), unpaired, std::back_inserter(text));
  utf8::unchecked::utf32to8(unpaired, units.end(), std::back_inserter(text));
  return text;
}

/// The ASCII character for a full-width one (U+FF01 to U+FF5E) at the start of the text.
std::optional<char> from_full_width(std::string_view text) {
  if (text.size() < 3 || !(text.starts_with("\xef\xbc") || text.starts_with("\xef\xbd"))) {
    return std::nullopt;
  }
  const char32_t code = utf8::unchecked::peek_next(text.begin());
  return code >= U'！' && code <= U'～' ? std::optional<char>(code - U'！' + '!') : std::nullopt;
}

/// Where a line's comment begins. A spreadsheet's error is no comment: it would hide a row.
std::size_t find_comment(std::string_view line, const IsText& is_text) {
  if (line.starts_with("```")) return 0;  // Pasted from a chat or a README.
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

std::string tidy(std::string_view text) {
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

Result<std::string> to_utf8(std::string_view bytes, std::size_t most_megabytes) {
  if (bytes.size() > most_megabytes << 20U) {
    return fail("the file is over the limit of " + std::to_string(most_megabytes) + " MB");
  }
  if (bytes.starts_with("PK\x03\x04")) {
    return fail("this is a workbook or an archive, not text; save it as CSV or plain text");
  }
  const std::optional<std::endian> order = utf16_order(bytes);
  std::string text = order ? from_utf16(bytes, *order) : std::string(bytes);
  if (text.contains("\0"sv)) return fail("this is not a text file");
  return text;
}

}  // namespace

Result<std::string> decode_text_file(std::string_view bytes) {
  Result<std::string> text = to_utf8(bytes, kMaxTextFileMegabytes);
  if (text) *text = tidy(*text);
  return text;
}

Result<std::string> decode_source_file(std::string_view bytes, std::size_t most_megabytes) {
  const Result<std::string> text = to_utf8(bytes, most_megabytes);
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

std::string repair_utf8(std::string_view text) {
  std::string repaired;
  for (auto valid = text.begin();;) {
    const auto invalid = utf8::find_invalid(valid, text.end());
    repaired.append(valid, invalid);
    if (invalid == text.end()) return repaired;
    utf8::unchecked::append(static_cast<unsigned char>(*invalid), std::back_inserter(repaired));
    valid = invalid + 1;
  }
}

std::vector<Line> content_lines(std::string_view text, const IsText& is_text) {
  constexpr std::string_view kFiller = " \t,;|\"";
  std::vector<Line> lines;
  bool after_blank = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));

    const std::size_t comment = find_comment(whole, is_text);
    const std::string_view content = trim(whole.substr(0, comment));
    if (!trim(content, kFiller).empty()) {
      lines.push_back({.text = content, .number = number, .after_blank = after_blank});
      after_blank = false;
    } else if (comment == std::string_view::npos) {
      after_blank = !lines.empty();
    }
  }
  return lines;
}

std::string title_note(const Line& title) {
  return "line " + std::to_string(title.number) + ", " + quote(title.text) +
         ", was skipped as a title";
}

}  // namespace gridbox
