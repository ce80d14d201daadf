#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/error.hpp"
#include "common/names.hpp"

namespace gridbox {

using Json = nlohmann::json;

/// The one way in for JSON from outside. It refuses deep nesting, on which the library would
/// overflow the stack.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

/// Compact text with sorted keys. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string to_text(const Json& json);

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// Reads an object's fields with their types checked, where the library would abort.
///
/// A field that is wrong yields a harmless value, and the first such problem is kept. So a caller
/// reads all that it needs in a row and asks `finish` once. The JSON must outlive the reader.
class JsonReader {
public:
  explicit JsonReader(const Json& json);
  explicit JsonReader(Json&&) = delete;

  /// Whether the field is there and not null.
  [[nodiscard]] bool has(const char* key) const;

  [[nodiscard]] bool flag(const char* key) const;
  [[nodiscard]] double number(const char* key, double least = std::numeric_limits<double>::lowest(),
                              double most = std::numeric_limits<double>::max()) const;
  [[nodiscard]] std::string_view text(const char* key) const;
  [[nodiscard]] JsonReader object(const char* key) const;

  /// The items of an array that has at most `most`.
  [[nodiscard]] std::vector<JsonReader> objects(const char* key, std::size_t most) const;
  [[nodiscard]] std::vector<std::int64_t> integers(const char* key, std::size_t most) const;

  /// The members of an object that has at most `most`, all of them numbers.
  [[nodiscard]] std::vector<std::pair<std::string, double>> numbers(const char* key,
                                                                    std::size_t most) const;

  template <class Int = int>
  [[nodiscard]] Int integer(const char* key, Int least = std::numeric_limits<Int>::min(),
                            Int most = std::numeric_limits<Int>::max()) const {
    return static_cast<Int>(wide_integer(key, least, most));
  }

  /// Nothing if the field is missing or null.
  [[nodiscard]] std::optional<int> optional_integer(const char* key, int least, int most) const {
    return has(key) ? std::optional(integer(key, least, most)) : std::nullopt;
  }

  template <class Enum, std::size_t N>
  [[nodiscard]] Enum choice(const char* key, const Names<Enum, N>& names) const {
    const std::optional<Enum> value = names.find(text(key));
    if (!value) reject(key, "must be " + names.choices());
    return value.value_or(Enum{});
  }

  /// Records a problem that the caller found, such as "must be even".
  void reject(const char* key, const std::string& problem) const;

  /// The first problem in this reader or any that shares its document.
  [[nodiscard]] const Result<>& status() const { return *status_; }

  template <class T>
  [[nodiscard]] Result<T> finish(T value) const {
    if (!*status_) return fail(status_->error());
    return value;
  }

private:
  [[nodiscard]] const Json& field(const char* key) const;
  [[nodiscard]] JsonReader inner(const char* key, const Json& value) const;
  [[nodiscard]] bool is_list(const char* key, std::size_t most) const;
  [[nodiscard]] std::int64_t wide_integer(const char* key, std::int64_t least,
                                          std::int64_t most) const;

  const Json* json_;
  std::string path_;
  std::shared_ptr<Result<>> status_;
};

}  // namespace gridbox
