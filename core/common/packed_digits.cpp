#include "common/packed_digits.hpp"

#include <algorithm>

#include "common/base64.hpp"

namespace gridbox {
namespace {

constexpr int kTextBase = kBase64Digits.size();

/// Converts a number between two bijective bases. A stored digit is one less than its value, and
/// the highest digit comes first.
std::vector<std::uint8_t> change_base(std::span<const std::uint8_t> digits, int from, int to) {
  std::vector<std::uint8_t> result;
  for (const int digit : digits) {
    int carry = digit + 1;
    for (std::size_t place = 0; place < result.size() || carry > 0; ++place) {
      if (place < result.size()) {
        carry += (result[place] + 1) * from;
      } else {
        result.push_back(0);
      }
      result[place] = static_cast<std::uint8_t>((carry - 1) % to);
      carry = (carry - 1) / to;
    }
  }
  std::ranges::reverse(result);
  return result;
}

}  // namespace

std::string pack_digits(std::span<const std::uint8_t> digits, int base) {
  std::string text;
  for (const std::uint8_t digit : change_base(digits, base, kTextBase)) {
    text += kBase64Digits[digit];
  }
  return text;
}

std::optional<std::vector<std::uint8_t>> unpack_digits(std::string_view text, int base) {
  if (text.size() > kMaxPackedLength) return std::nullopt;
  std::vector<std::uint8_t> digits;
  for (const char character : text) {
    const std::size_t digit = kBase64Digits.find(character);
    if (digit == std::string_view::npos) return std::nullopt;
    digits.push_back(static_cast<std::uint8_t>(digit));
  }
  return change_base(digits, kTextBase, base);
}

}  // namespace gridbox
