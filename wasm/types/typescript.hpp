#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "host/service.hpp"

namespace gridbox {

/// Derives the TypeScript types of a service's requests and replies, as `json_of` writes them.
class TypeScriptWriter {
public:
  /// Returns the source of a TypeScript module. It exports `Protocol`, which lists each request's
  /// fields, reply and progress, and every type that those use.
  template <class Service>
  std::string module_of() {
    std::string text = "// Derived from the C++ messages by wasm/types. Do not edit.\n\n";
    text += "export type Protocol = {\n";
    for_each<typename Service::Requests>([&]<class Request>(TypeTag<Request>) {
      using Reply = mp11::mp_front<decltype(reply_to<Service, Request>())>;
      text += requests_of<Request>(type_of<Reply>());
    });
    text += "};\n";
    for (const auto& [name, declaration] : declarations_) text += "\n" + declaration;
    return text;
  }

private:
  /// Deduces a request's reply type without `host::call` where possible, because that would
  /// instantiate the whole handler.
  template <class Service, class Request>
  static auto reply_to() {
    if constexpr (requires { typename Request::Progress; }) {
      return TypeTag<decltype(host::call(std::declval<Service&>(), std::declval<Request>(), {}))>{};
    } else {
      return TypeTag<decltype(std::declval<Service&>().handle(std::declval<Request>()))>{};
    }
  }

  template <class List>
  static void for_each(auto visit) {
    mp11::mp_for_each<mp11::mp_transform<TypeTag, mp11::mp_rename<List, mp11::mp_list>>>(visit);
  }

  template <class T>
  static constexpr bool kIsOptional = requires(T value) { value.reset(); };

  template <class Request>
  std::string requests_of(const std::string& reply) {
    std::string text;
    if constexpr (Variant<Request>) {
      for_each<Request>([&]<class One>(TypeTag<One>) { text += requests_of<One>(reply); });
    } else {
      std::string fields = HasData<Request> ? "data: Uint8Array; " : "";
      for_each_field<Request>([&]<class Field, class Owner>(const char* name, Field Owner::*) {
        fields += key_of(name, KeepsFieldNames<Request>) + (kIsOptional<Field> ? "?: " : ": ") +
                  type_of<Field>() + "; ";
      });
      text = "  " + tag_of<Request>() + ": [" +
             (fields.empty() ? "Record<string, never>" : "{ " + fields + "}") + ", " + reply;
      if constexpr (requires { typename Request::Progress; }) {
        text += ", " + type_of<typename Request::Progress>();
      }
      text += "];\n";
    }
    return text;
  }

  template <class T>
  std::string type_of() {
    if constexpr (requires { typename T::error_type; }) {
      return type_of<typename T::value_type>();
    } else if constexpr (std::same_as<T, Phrase>) {
      return declare("Phrase",
                     " = string | { id: string; values: Record<string, number | Phrase> }");
    } else if constexpr (HasDto<T>) {
      if constexpr (Message<DtoOf<T>>) {
        return declare(name_of_type<T>(), " = " + type_of<DtoOf<T>>());
      } else {
        return type_of<DtoOf<T>>();
      }
    } else if constexpr (Message<T>) {
      return declare(name_of_type<T>(), " = " + object_of<T>());
    } else if constexpr (std::is_enum_v<T>) {
      return enum_of<T>();
    } else if constexpr (std::is_arithmetic_v<T>) {
      return std::same_as<T, bool> ? "boolean" : "number";
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return "string";
    } else {
      return container_of<T>();
    }
  }

  template <class T>
  std::string container_of() {
    if constexpr (Variant<T>) {
      std::string text;
      for_each<T>([&]<class One>(TypeTag<One>) {
        text += "| ({ type: \"" + tag_of<One>() + "\" } & " + type_of<One>() + ") ";
      });
      return text;
    } else if constexpr (requires { typename T::mapped_type; }) {
      return "Record<string, " + type_of<typename T::mapped_type>() + ">";
    } else {
      const std::string item = type_of<typename T::value_type>();
      if constexpr (kIsOptional<T>) return item + " | null";
      if constexpr (std::same_as<T, std::array<int, 2>>) return "[number, number]";
      return "Array<" + item + ">";
    }
  }

  /// Returns a message's object type. Base classes and inline fields become intersections (`A &
  /// B`).
  template <Message T>
  std::string object_of() {
    using namespace boost::describe;
    // NOLINTBEGIN(misc-const-correctness): they change only for a message that has fields.
    std::string parts;
    std::string fields = HasData<T> ? "  data: ArrayBuffer;\n" : "";
    // NOLINTEND(misc-const-correctness)
    if constexpr (has_describe_members<T>::value) {
      mp11::mp_for_each<describe_bases<T, mod_public>>(
          [&]<class Base>(Base) { parts += type_of<typename Base::type>() + " & "; });
      mp11::mp_for_each<describe_members<T, mod_public>>([&](auto field) {
        using Field = std::remove_cvref_t<decltype(std::declval<T>().*field.pointer)>;
        if constexpr (IsInline<Field>) {
          parts += type_of<Field>() + " & ";
        } else {
          fields += "  " + key_of(field.name, KeepsFieldNames<T>) + ": " + type_of<Field>() + ";\n";
        }
      });
    }
    if constexpr (requires { typename T::Codes; }) {
      for_each<typename T::Codes>([&]<class Enum>(TypeTag<Enum>) { enum_of<Enum>(); });
    }
    return parts + "{\n" + fields + "}";
  }

  /// Declares an enum as a union of strings. An enum `Kind` also gets `kindWords`, an array of its
  /// values.
  template <class Enum>
  std::string enum_of() {
    const std::string list = tag_of<Enum>() + "Words";
    return declare(name_of_type<Enum>(), " = (typeof " + list + ")[number];\nexport const " + list +
                                             " = " + to_text(enum_names<Enum>()) + " as const");
  }

  std::string declare(std::string_view type, const std::string& definition) {
    std::string name(type);
    const std::string text = "export type " + name + definition + ";\n";
    if (declarations_.try_emplace(name, text).first->second != text) {
      throw std::logic_error("two messages of one module are both named " + name);
    }
    return name;
  }

  std::map<std::string, std::string> declarations_;
};

}  // namespace gridbox
