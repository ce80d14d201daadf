#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/english/english.hpp"
#include "common/error.hpp"

namespace gridbox::testing {

/// The value of a result that the test needs to be good.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error("refused: " + english(result.error().message));
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

template <class T>
T must(std::optional<T> value) {
  if (!value) throw std::runtime_error("no value");
  return *std::move(value);
}

/// Why a result was refused, as "line: message" or "message". "accepted" if it was not.
template <class T>
std::string refusal(const Result<T>& result) {
  if (result) return "accepted";
  const auto& [message, line] = result.error();
  return line > 0 ? std::to_string(line) + ": " + english(message) : english(message);
}

/// Matches a phrase whose English text matches `text`, which is a string or another matcher.
inline auto says(const ::testing::Matcher<std::string>& text) {
  return ::testing::ResultOf("its English", [](const Phrase& said) { return english(said); }, text);
}

inline std::string fixture(const std::string& path) {
  const std::ifstream file(GRIDBOX_FIXTURES "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("no fixture " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace gridbox::testing
