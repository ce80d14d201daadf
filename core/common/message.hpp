#pragma once

// A message is a struct whose fields are listed with BOOST_DESCRIBE_STRUCT, or an empty struct. Its
// JSON (`message_json.hpp`) and its TypeScript type (`wasm/types/typescript.hpp`) are derived from
// that list.
//
// A field may be a bool, a number, a string, a `Phrase`, an enum, another message, or an optional,
// vector, array, map or variant of those. In JSON, `best_round` is "bestRound", `Status::InReach`
// is "inReach", and the alternative `Pick` of a variant is an object whose "type" is "pick".
//
// A type customizes its JSON by declaring these functions in its own namespace:
//
//   void validate(const T&, Validator&);        validates its fields after they are read
//   Dto to_dto(const T&, TypeTag<T>);        converts it to the type that is written instead
//   Result<T> from_dto(Dto, TypeTag<T>);     validates that type, and converts it back
//   void inline_fields(TypeTag<T>);            writes its fields into the enclosing object
//   void keep_field_names(TypeTag<T>);         keeps its keys in snake case
//   const EnumNames<T, N>& names_of(TypeTag<T>);   names an enum's values, without
//   BOOST_DESCRIBE_ENUM
//
// `inline_fields` and `keep_field_names` are markers: they are declared but never defined.

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include <boost/describe.hpp>
#include <boost/mp11.hpp>

#include "common/names.hpp"

namespace gridbox {

namespace mp11 = boost::mp11;

/// An empty tag that selects a function overload by type.
template <class T>
struct TypeTag {};

/// Validates a message's fields after they are read from JSON, and keeps the first failure.
struct Validator {
  const void* field = nullptr;
  std::string problem;

  /// Records `otherwise` as the error for `member`, unless `holds` is true.
  void require(const auto& member, bool holds, std::string_view otherwise) {
    if (holds || field != nullptr) return;
    field = &member;
    problem = otherwise;
  }

  /// Requires each member to be from `least` to `most`. An empty optional passes.
  template <class Number>
  void range(Number least, std::type_identity_t<Number> most, const auto&... members) {
    const auto fits = [=](const auto& member) { return !(member > most) && member >= least; };
    const auto is_empty = [](const auto& member) {
      if constexpr (requires { member.has_value(); }) return !member.has_value();
      return false;
    };
    if (((is_empty(members) || fits(members)) && ...)) return;
    const std::string wanted =
        std::integral<Number> ? "must be from " + std::to_string(static_cast<long long>(least)) +
                                    " to " + std::to_string(static_cast<long long>(most))
                              : "is out of range";
    (require(members, is_empty(members) || fits(members), wanted), ...);
  }
};

/// A type that is converted to a simpler one, its data transfer object (DTO), for JSON.
template <class T>
concept HasDto = requires(const T& value) { to_dto(value, TypeTag<T>{}); };

template <HasDto T>
using DtoOf = decltype(to_dto(std::declval<const T&>(), TypeTag<T>{}));

/// A type whose fields are written directly into the JSON object of the struct that contains it.
template <class T>
concept IsInline = requires { inline_fields(TypeTag<T>{}); };

/// A struct that is written as a JSON object, with a key for each described field.
template <class T>
concept Message =
    !HasDto<T> && (boost::describe::has_describe_members<T>::value || std::is_empty_v<T>);

/// A request or reply with raw bytes in a field named `data`. That field is left out of
/// BOOST_DESCRIBE_STRUCT, and its bytes are sent alongside the JSON.
template <class T>
concept HasData = std::same_as<decltype(T::data), std::string> ||
                  std::same_as<decltype(T::data), std::string_view>;

template <class T>
[[nodiscard]] std::string bytes_of(const std::vector<T>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

template <class T>
concept Variant = requires { sizeof(std::variant_size<T>); };

/// Converts `best_round` or `BestRound` to "bestRound".
[[nodiscard]] std::string camel_case(std::string_view name);

/// Returns the name of a class, without its namespaces and template arguments.
template <class T>
[[nodiscard]] consteval std::string_view name_of_type() {
  std::string_view name = __PRETTY_FUNCTION__;
  name.remove_prefix(name.find("T = ") + 4);
  name = name.substr(0, name.find_first_of("<;]"));
  return name.substr(name.rfind(':') + 1);
}

/// Returns the value of the "type" key that identifies a request or a variant's alternative in
/// JSON.
template <class T>
[[nodiscard]] std::string tag_of() {
  return camel_case(name_of_type<T>());
}

/// Returns the JSON names of an enum's values, in order.
template <class Enum>
[[nodiscard]] std::vector<std::string> enum_names() {
  std::vector<std::string> words;
  if constexpr (requires { names_of(TypeTag<Enum>{}); }) {
    for (const std::string_view word : names_of(TypeTag<Enum>{}).words) words.emplace_back(word);
  } else {
    mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&words](auto value) { words.push_back(camel_case(value.name)); });
  }
  return words;
}

/// Calls `visit(name, pointer to member)` for each field, those of base classes included.
template <Message T>
void for_each_field([[maybe_unused]] auto visit) {
  using namespace boost::describe;
  if constexpr (has_describe_members<T>::value) {
    [&visit]<template <class...> class List, class... Fields>(List<Fields...>) {
      (visit(Fields::name, Fields::pointer), ...);
    }(describe_members < T, mod_public | mod_inherited > {});
  }
}

template <class T>
concept KeepsFieldNames = requires { keep_field_names(TypeTag<T>{}); };

/// Returns the JSON key of a field: its name in camel case, unless `keeps_name` is set.
[[nodiscard]] std::string key_of(const char* name, bool keeps_name);

}  // namespace gridbox
