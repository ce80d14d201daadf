#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/error.hpp"
#include "common/names.hpp"
#include "common/text.hpp"

namespace gridbox {

/// Reads the `key=value&key=value` of a link, in any letter case. Keys that nobody asks for, such
/// as those that trackers append, are ignored. A value that is wrong yields a harmless one, and
/// the first such problem is kept, so a caller reads all that it needs and asks `status` once.
class Query {
public:
  explicit Query(std::string_view text);

  [[nodiscard]] bool has(std::string_view key) const { return find(key).has_value(); }
  [[nodiscard]] std::string_view text(std::string_view key);

  /// The value in its own letter case.
  [[nodiscard]] std::string_view verbatim(std::string_view key);

  template <class Int = int>
  [[nodiscard]] Int integer(std::string_view key, Int least, Int most) {
    const std::optional<Int> value = parse_integer<Int>(text(key));
    if (value && *value >= least && *value <= most) return *value;
    reject(key, "must be a number from " + std::to_string(least) + " to " + std::to_string(most));
    return least;
  }

  template <class Enum, std::size_t N>
  [[nodiscard]] Enum choice(std::string_view key, const Names<Enum, N>& names) {
    const std::optional<Enum> value = names.find(text(key));
    if (!value) reject(key, "must be " + names.choices());
    return value.value_or(Enum{});
  }

  void reject(std::string_view key, const std::string& problem);
  [[nodiscard]] const Result<>& status() const { return status_; }

private:
  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;

  std::string verbatim_;
  std::string text_;
  Result<> status_;
};

}  // namespace gridbox
