#include "cli/keyboard.hpp"

#include <unistd.h>

#include <cstdio>

namespace gridbox::cli {
namespace {

constexpr int kCtrlC = 3;
constexpr int kCtrlD = 4;
constexpr int kEscape = 27;

/// After an Escape: passes over the sequence that it starts, if any, and returns the next key.
int key_after_escape() {
  int key = std::getchar();
  if (key != '[' && key != 'O') return key;
  do {
    key = std::getchar();
  } while (key != EOF && key < '@');
  return std::getchar();
}

}  // namespace

Keyboard::Keyboard() {
  termios settings{};
  if (tcgetattr(STDIN_FILENO, &settings) != 0) return;
  before_ = settings;
  // Ctrl-C comes as a key, so that the destructor still puts the terminal back.
  settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

Keyboard::~Keyboard() {
  if (before_) tcsetattr(STDIN_FILENO, TCSANOW, &*before_);
}

std::optional<char> Keyboard::next() {
  int key = std::getchar();
  while (key == kEscape) key = key_after_escape();
  if (key == EOF || key == kCtrlC || key == kCtrlD) return std::nullopt;
  return static_cast<char>(key);
}

}  // namespace gridbox::cli
