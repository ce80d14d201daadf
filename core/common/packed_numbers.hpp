#pragma once

// A compact text form for long lists of whole numbers. Each number is a zigzag varint, written in
// base64url digits with the lowest digit first. A digit holds five bits of the number, and its
// sixth bit is set if more digits follow.

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridbox {

/// Appends a number to a packed text.
void write_number(std::string& text, std::int64_t value);

/// Reads the numbers of a packed text. After an error, it returns zeros and `is_complete` is false.
class NumberReader {
public:
  explicit NumberReader(std::string_view text) : rest_(text) {}

  std::int64_t number(std::int64_t min = INT64_MIN, std::int64_t max = INT64_MAX);

  /// Reads the length of a list whose items take at least `digits` digits each. A length that the
  /// rest of the text cannot hold is an error.
  std::size_t count(int digits, std::int64_t max = INT64_MAX) {
    return number(0, std::min<std::int64_t>(std::ssize(rest_) / digits, max));
  }

  /// Whether the whole text has been read without an error.
  [[nodiscard]] bool is_complete() const { return ok_ && rest_.empty(); }

private:
  std::string_view rest_;
  bool ok_ = true;
};

}  // namespace gridbox
