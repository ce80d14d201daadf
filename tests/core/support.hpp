#pragma once

#include <fstream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/error.hpp"

namespace gridbox::testing {

/// The value of a result that the test needs to be good.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error("refused: " + result.error().message);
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
  return line > 0 ? std::to_string(line) + ": " + message : message;
}

inline std::string fixture(const std::string& path) {
  const std::ifstream file(GRIDBOX_FIXTURES "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("no fixture " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace gridbox::testing
