#pragma once

#include <termios.h>

#include <optional>

namespace gridbox::cli {

/// Standard input, a key at a time. On a terminal a key counts without Enter, for as long as this
/// lives.
class Keyboard {
public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// Nothing at the end of the input, or after Ctrl-C or Ctrl-D. It skips the codes of arrow keys
  /// and the like, which would otherwise read as letters and digits.
  [[nodiscard]] static std::optional<char> next();

private:
  std::optional<termios> before_;
};

}  // namespace gridbox::cli
