#pragma once

// What a game must define to become a module. `exports.cpp` does the rest.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "common/protocol.hpp"

namespace gridbox::wasm {

struct Reply {
  std::string text;
  std::span<const std::byte> data;
};

Reply handle(std::string_view request);

Reply handle_with(auto& facade, std::string_view request) {
  std::string text = respond(facade, request);
  return {.text = std::move(text), .data = facade.data()};
}

}  // namespace gridbox::wasm
