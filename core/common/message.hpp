#pragma once

// What a message is: a struct whose fields BOOST_DESCRIBE_STRUCT lists, or an empty one. Its JSON
// (`message_json.hpp`) and its TypeScript type (`wasm/types/typescript.hpp`) follow from that list.
//
// A field may be a bool, a number, a text, an enum, another message, or an optional, vector, array,
// map or variant of those. In JSON, `best_round` is "bestRound", `Status::InReach` is "inReach",
// and the alternative `Pick` of a variant is an object whose "type" is "pick".
//
// A type can say more about itself, with functions in its own namespace:
//
//   void limit(const T&, Limits&);           which values its fields may have when it is read
//   Form to_form(const T&, As<T>);           that it travels as another type,
//   Result<T> from_form(Form, As<T>);        and how it is checked and rebuilt from that
//   void inline_fields(As<T>);               that its fields stand among those of its owner
//   void keep_field_names(As<T>);            that its keys stay in snake case
//   const Names<T, N>& names_of(As<T>);      an enum's words, in place of BOOST_DESCRIBE_ENUM
//
// `inline_fields` and `keep_field_names` are only declared, as marks.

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

template <class T>
struct As {};

/// Notes the first field of a message whose value is not allowed.
struct Limits {
  const void* field = nullptr;
  std::string problem;

  void require(const auto& member, bool holds, std::string_view otherwise) {
    if (holds || field != nullptr) return;
    field = &member;
    problem = otherwise;
  }

  /// An optional member may also be empty.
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

template <class T>
concept HasForm = requires(const T& value) { to_form(value, As<T>{}); };

template <HasForm T>
using FormOf = decltype(to_form(std::declval<const T&>(), As<T>{}));

template <class T>
concept IsInline = requires { inline_fields(As<T>{}); };

template <class T>
concept Message =
    !HasForm<T> && (boost::describe::has_describe_members<T>::value || std::is_empty_v<T>);

/// A request or a reply may have raw bytes in `data`, a field that is not described. They travel
/// beside the JSON.
template <class T>
concept HasData = std::same_as<decltype(T::data), std::string> ||
                  std::same_as<decltype(T::data), std::string_view>;

template <class T>
[[nodiscard]] std::string bytes_of(const std::vector<T>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

template <class T>
concept Variant = requires { sizeof(std::variant_size<T>); };

/// "bestRound", from `best_round` or `BestRound`.
[[nodiscard]] std::string camel_case(std::string_view name);

/// The name of a class, without its namespaces and template arguments.
template <class T>
[[nodiscard]] consteval std::string_view name_of_type() {
  std::string_view name = __PRETTY_FUNCTION__;
  name.remove_prefix(name.find("T = ") + 4);
  name = name.substr(0, name.find_first_of("<;]"));
  return name.substr(name.rfind(':') + 1);
}

/// The "type" of a request, or of a variant's alternative.
template <class T>
[[nodiscard]] std::string tag_of() {
  return camel_case(name_of_type<T>());
}

/// An enum's words, in the order of its values.
template <class Enum>
[[nodiscard]] std::vector<std::string> words_of() {
  std::vector<std::string> words;
  if constexpr (requires { names_of(As<Enum>{}); }) {
    for (const std::string_view word : names_of(As<Enum>{}).words) words.emplace_back(word);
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
concept KeepsFieldNames = requires { keep_field_names(As<T>{}); };

/// A field's key in JSON.
[[nodiscard]] std::string key_of(const char* name, bool keeps_name);

}  // namespace gridbox
