#include "common/packed_numbers.hpp"

#include "common/base64.hpp"

namespace gridbox {
namespace {

constexpr unsigned kBitsPerDigit = 5;
constexpr std::uint64_t kContinuationBit = 1U << kBitsPerDigit;

}  // namespace

void write_number(std::string& text, std::int64_t value) {
  auto rest = (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
  for (; rest >= kContinuationBit; rest >>= kBitsPerDigit) {
    text += kBase64Digits[kContinuationBit | (rest % kContinuationBit)];
  }
  text += kBase64Digits[rest];
}

std::int64_t NumberReader::number(std::int64_t min, std::int64_t max) {
  std::uint64_t bits = 0;
  for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += kBitsPerDigit) {
    const std::size_t digit = kBase64Digits.find(rest_.front());
    if (digit == std::string_view::npos) break;
    rest_.remove_prefix(1);
    bits |= (digit % kContinuationBit) << shift;
    if (digit >= kContinuationBit) continue;

    const auto value = static_cast<std::int64_t>((bits >> 1U) ^ -(bits & 1U));
    if (value >= min && value <= max) return value;
    break;
  }
  ok_ = false;
  return 0;
}

}  // namespace gridbox
