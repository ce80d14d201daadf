#pragma once

#include <termios.h>

#include <optional>

namespace gridbox::cli {

/// Reads single key presses from standard input. While this object exists, a terminal delivers each
/// key without waiting for Enter.
class RawKeyboard {
public:
  RawKeyboard();
  RawKeyboard(const RawKeyboard&) = delete;
  RawKeyboard& operator=(const RawKeyboard&) = delete;
  ~RawKeyboard();

  /// Returns the next key, or nothing after Ctrl-C, Ctrl-D or the end of input. Escape sequences,
  /// such as those of the arrow keys, are skipped.
  [[nodiscard]] static std::optional<char> next();

private:
  std::optional<termios> before_;
};

}  // namespace gridbox::cli
