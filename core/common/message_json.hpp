#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <utility>

#include "common/json.hpp"
#include "common/message.hpp"

namespace gridbox {

/// The largest integer that is read from JSON. JavaScript cannot hold larger ones exactly.
inline constexpr std::int64_t kMaxJsonInteger = std::int64_t{1} << 53;

template <class T>
[[nodiscard]] Json json_of(const T& value);

/// A phrase is written as `{"id": …, "values": {…}}`, or as a string if it is never translated.
[[nodiscard]] Json json_of(const Phrase& text);

/// Builds the JSON object of one message. Most of its code is in non-template functions, which
/// keeps the build fast and the modules small.
class ObjectWriter {
public:
  explicit ObjectWriter(bool keeps_names);

  template <class Field>
  void add(const char* name, const Field& value) {
    if constexpr (IsInline<Field>) {
      merge(json_of(value));
    } else {
      set(name, json_of(value));
    }
  }

  [[nodiscard]] Json finish();

private:
  void set(const char* name, Json&& value);
  void merge(Json&& fields);

  Json object_;
  bool keeps_names_;
};

/// Adds the "type" key that names a variant's alternative to its JSON object.
[[nodiscard]] Json with_tag(Json&& object, std::string_view type_name);

template <Message T>
[[nodiscard]] Json json_of_fields(const T& message) {
  ObjectWriter writer(KeepsFieldNames<T>);
  for_each_field<T>([&](const char* name, auto field) { writer.add(name, message.*field); });
  return writer.finish();
}

template <class T>
Json json_of(const T& value) {
  if constexpr (HasDto<T>) {
    return json_of(to_dto(value, TypeTag<T>{}));
  } else if constexpr (Message<T>) {
    return json_of_fields(value);
  } else if constexpr (std::is_enum_v<T>) {
    return enum_names<T>()[std::to_underlying(value)];
  } else if constexpr (std::is_arithmetic_v<T> || std::convertible_to<T, std::string_view>) {
    return value;
  } else if constexpr (requires { value.has_value(); }) {
    return value ? json_of(*value) : Json();
  } else if constexpr (Variant<T>) {
    const auto tagged = []<class Chosen>(const Chosen& chosen) {
      return with_tag(json_of(chosen), name_of_type<Chosen>());
    };
    return std::visit(tagged, value);
  } else if constexpr (requires { typename T::mapped_type; }) {
    Json object = Json::object();
    for (const auto& [key, item] : value) object[key] = json_of(item);
    return object;
  } else {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(json_of(item));
    return list;
  }
}

/// Reads C++ values from JSON. It checks every type first, because nlohmann/json would abort on a
/// wrong one. Each `read` returns false at the first error, and unknown keys are ignored.
class MessageReader {
public:
  [[nodiscard]] Error error() const;

  bool read(const Json& json, bool& flag);
  bool read(const Json& json, double& number);
  bool read(const Json& json, std::string& text);
  bool read(const Json& json, Phrase& text);

  template <std::integral Int>
  bool read(const Json& json, Int& number) {
    using Range = std::numeric_limits<Int>;
    const std::optional<std::int64_t> whole =
        read_integer(json, std::max<std::int64_t>(Range::min(), -kMaxJsonInteger),
                     std::min<std::uint64_t>(Range::max(), kMaxJsonInteger));
    number = static_cast<Int>(whole.value_or(0));
    return whole.has_value();
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  bool read(const Json& json, Enum& value) {
    const std::optional<std::size_t> place = read_choice(json, enum_names<Enum>());
    value = static_cast<Enum>(place.value_or(0));
    return place.has_value();
  }

  template <class T>
  bool read(const Json& json, std::optional<T>& value) {
    return json.is_null() || read(json, value.emplace());
  }

  template <class T>
    requires(!HasDto<std::vector<T>>)
  bool read(const Json& json, std::vector<T>& list) {
    if (!json.is_array()) return reject("must be a list");
    list.clear();
    for (const Json& item : json) {
      if (!read(item, list.emplace_back())) return false;
    }
    return true;
  }

  template <class T>
  bool read(const Json& json, std::map<std::string, T, std::less<>>& map) {
    if (!json.is_object()) return reject("must be an object");
    map.clear();
    for (auto item = json.begin(); item != json.end(); ++item) {
      if (!read(*item, map[item.key()])) return add_to_path(item.key());
    }
    return true;
  }

  template <class... Types>
  bool read(const Json& json, std::variant<Types...>& value) {
    const auto place = read_choice(field_of(json, "type", true), {tag_of<Types>()...});
    if (!place) return add_to_path("type");
    return mp11::mp_with_index<sizeof...(Types)>(
        *place, [&](auto index) { return this->read(json, value.template emplace<index>()); });
  }

  template <HasDto T>
  bool read(const Json& json, T& value) {
    DtoOf<T> dto{};
    if (!read(json, dto)) return false;
    Result<T> rebuilt = from_dto(std::move(dto), TypeTag<T>{});
    if (!rebuilt) return reject(rebuilt.error());
    value = *std::move(rebuilt);
    return true;
  }

  template <Message T>
  bool read(const Json& json, T& message) {
    bool ok = json.is_object() || reject("must be an object");
    for_each_field<T>([&](const char* name, auto field) {
      ok = ok && read_field(json, name, KeepsFieldNames<T>, message.*field);
    });
    if constexpr (requires(Validator validator) { validate(message, validator); }) {
      return ok && is_valid(message);
    }
    return ok;
  }

private:
  template <class Field>
  bool read_field(const Json& object, const char* name, bool keeps_name, Field& value) {
    if constexpr (IsInline<Field>) {
      return read(object, value);
    } else {
      return read(field_of(object, name, keeps_name), value) || add_field_to_path(name, keeps_name);
    }
  }

  template <Message T>
  bool is_valid(const T& message) {
    Validator validator;
    validate(message, validator);
    if (validator.field == nullptr) return true;
    for_each_field<T>([&](const char* name, auto field) {
      if (&(message.*field) == validator.field) add_field_to_path(name, KeepsFieldNames<T>);
    });
    return reject(validator.problem);
  }

  static const Json& field_of(const Json& object, const char* name, bool keeps_name);
  std::optional<std::int64_t> read_integer(const Json& json, std::int64_t least, std::int64_t most);
  std::optional<std::size_t> read_choice(const Json& json, const std::vector<std::string>& words);
  // These record a part of the error and return false, so a failing `read` can return their
  // result.
  bool reject(std::string_view problem);
  bool reject(const Error& cause);
  bool add_to_path(const std::string& key);
  bool add_field_to_path(const char* name, bool keeps_name);

  std::string path_;
  std::string problem_;          ///< A detail for programmers, such as "must be a list".
  std::optional<Phrase> cause_;  ///< Why `from_dto` refused a value, if it did.
};

template <class T>
[[nodiscard]] Result<T> read_json(const Json& json) {
  MessageReader reader;
  T value{};
  if (!reader.read(json, value)) return fail(reader.error());
  return value;
}

}  // namespace gridbox
