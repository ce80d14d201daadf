// The two functions that every WebAssembly module exports. `web/shell/core.ts` calls them.

#include <array>
#include <cstdint>

#include "module.hpp"

/// Imported from the page. A long request calls it to report its progress.
extern "C" [[clang::import_module("gridbox"), clang::import_name("progress")]] void
gridbox_progress(const char* text, std::size_t size);

namespace {

/// Owns the current request and reply, so that the page never has to free memory.
struct CallBuffers {
  std::string request;
  gridbox::host::Response reply;
  std::array<std::uintptr_t, 4> addresses{};
};

CallBuffers& buffers() {
  static CallBuffers instance;
  return instance;
}

}  // namespace

/// Returns a buffer into which the page writes a request of `size` bytes.
extern "C" [[clang::export_name("reserve")]] char* gridbox_reserve(std::size_t size) {
  buffers().request.resize(size);
  return buffers().request.data();
}

/// Handles the request. Returns the address of four words: the address and size of the reply's
/// text, and then of its binary data.
extern "C" [[clang::export_name("call")]] const std::uintptr_t* gridbox_call() {
  auto& [request, reply, addresses] = buffers();
  reply = gridbox::wasm::respond(
      request, [](std::string_view text) { gridbox_progress(text.data(), text.size()); });
  addresses = {reinterpret_cast<std::uintptr_t>(reply.text.data()), reply.text.size(),
               reinterpret_cast<std::uintptr_t>(reply.data.data()), reply.data.size()};
  return addresses.data();
}
