#include "cli/keyboard.hpp"

#include <unistd.h>

#include <cstdio>

namespace gridbox::cli {
namespace {

constexpr int kCtrlC = 3;
constexpr int kCtrlD = 4;
constexpr int kEscape = 27;

/// Skips the escape sequence, if any, that follows an Escape byte, and returns the next key.
int key_after_escape() {
  int key = std::getchar();
  if (key != '[' && key != 'O') return key;
  do {
    key = std::getchar();
  } while (key != EOF && key < '@');
  return std::getchar();
}

}  // namespace

RawKeyboard::RawKeyboard() {
  termios settings{};
  if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
  before_ = settings;
  // Ctrl-C is read as a key and not as a signal, so that the destructor can restore the terminal.
  settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

RawKeyboard::~RawKeyboard() {
  if (before_) tcsetattr(STDIN_FILENO, TCSANOW, &*before_);
}

std::optional<char> RawKeyboard::next() {
  int key = std::getchar();
  while (key == kEscape) key = key_after_escape();
  if (key == EOF || key == kCtrlC || key == kCtrlD) return std::nullopt;
  return static_cast<char>(key);
}

}  // namespace gridbox::cli
