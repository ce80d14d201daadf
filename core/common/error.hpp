#pragma once

#include <expected>
#include <string>
#include <utility>

namespace gridbox {

/// Why something was refused, in words that a user can act on.
struct Error {
  std::string message;
  int line = 0;  ///< From 1. Zero when the cause is not on one line of a text.
};

template <class T = void>
using Result = std::expected<T, Error>;

[[nodiscard]] inline std::unexpected<Error> fail(std::string message, int line = 0) {
  return std::unexpected(Error{.message = std::move(message), .line = line});
}

/// Passes an error on, whatever the type of the result that held it.
[[nodiscard]] inline std::unexpected<Error> fail(Error error) {
  return std::unexpected(std::move(error));
}

/// Puts the line into the message, for a host that shows only that.
[[nodiscard]] inline Error with_line(const Error& error) {
  if (error.line == 0) return error;
  return {.message = "on line " + std::to_string(error.line) + ", " + error.message};
}

}  // namespace gridbox
