#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/error.hpp"
#include "common/names.hpp"
#include "common/text.hpp"

namespace gridbox {

/// Parses the query string of a link (`key=value&key=value`), ignoring letter case and unknown
/// keys.
///
/// A getter that finds a missing or invalid value returns a default and records the first such
/// error. So a caller can read all the values that it needs, and then check `status` once.
class QueryString {
public:
  explicit QueryString(std::string_view text);

  [[nodiscard]] bool has(std::string_view key) const { return find(key).has_value(); }
  [[nodiscard]] std::string_view text(std::string_view key);

  /// Returns a key's value without converting it to lower case.
  [[nodiscard]] std::string_view verbatim(std::string_view key);

  template <class Int = int>
  [[nodiscard]] Int integer(std::string_view key, Int least, Int most) {
    const std::optional<Int> value = parse_integer<Int>(text(key));
    if (value && *value >= least && *value <= most) return *value;
    reject(key, "must be a number from " + std::to_string(least) + " to " + std::to_string(most));
    return least;
  }

  template <class Enum, std::size_t N>
  [[nodiscard]] Enum choice(std::string_view key, const EnumNames<Enum, N>& names) {
    const std::optional<Enum> value = names.find(text(key));
    if (!value) reject(key, "must be " + names.choices());
    return value.value_or(Enum{});
  }

  /// Records that a key's value is invalid, unless there is an earlier error. `problem` is a detail
  /// for programmers, such as "must be digits".
  void reject(std::string_view key, const std::string& problem);
  [[nodiscard]] const Result<>& status() const { return status_; }

private:
  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;

  std::string verbatim_;
  std::string text_;
  Result<> status_;
};

}  // namespace gridbox
