#pragma once

#include <expected>
#include <utility>

#include "common/phrase.hpp"

namespace gridbox {

/// The reason why an operation failed, worded so that the user can act on it.
struct Error {
  Phrase message;
  int line = 0;  ///< The input line at fault, counted from 1, or 0 if no one line is.
};

template <class T = void>
using Result = std::expected<T, Error>;

[[nodiscard]] inline std::unexpected<Error> fail(Phrase message, int line = 0) {
  return std::unexpected(Error{.message = std::move(message), .line = line});
}

/// Returns an existing error as the failure of any `Result` type.
[[nodiscard]] inline std::unexpected<Error> fail(Error error) {
  return std::unexpected(std::move(error));
}

/// Moves the line number into the message, for callers that show only the message.
[[nodiscard]] inline Error with_line(const Error& error) {
  if (error.line == 0) return error;
  return {.message = phrase("common.onLine", {{"line", error.line}, {"reason", error.message}})};
}

}  // namespace gridbox
