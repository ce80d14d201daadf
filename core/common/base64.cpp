#include "common/base64.hpp"

#include "common/text.hpp"

namespace gridbox {
namespace {

/// Regroups a stream of bits, highest first.
class BitQueue {
public:
  void push(unsigned value, unsigned width) {
    bits_ = (bits_ << width) | value;
    size_ += width;
  }

  unsigned pop(unsigned width) {
    size_ -= width;
    return (bits_ >> size_) & ((1U << width) - 1);
  }

  [[nodiscard]] unsigned size() const { return size_; }

private:
  unsigned bits_ = 0;
  unsigned size_ = 0;
};

std::size_t value_of(char digit) {
  if (digit == '+') return 62;
  return digit == '/' ? 63 : kBase64Digits.find(digit);
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  BitQueue queue;
  for (const char byte : bytes) {
    queue.push(static_cast<unsigned char>(byte), 8);
    while (queue.size() >= 6) text += kBase64Digits[queue.pop(6)];
  }
  if (queue.size() > 0) {
    queue.push(0, 6);
    text += kBase64Digits[queue.pop(6)];
  }
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes;
  BitQueue queue;
  for (const char digit : trim(text, "=")) {
    const std::size_t value = value_of(digit);
    if (value == std::string_view::npos) return std::nullopt;
    queue.push(value, 6);
    if (queue.size() >= 8) bytes += static_cast<char>(queue.pop(8));
  }
  return bytes;
}

}  // namespace gridbox
