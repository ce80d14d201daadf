// The two functions that every module exports. `web/shell/core.ts` is the other side.

#include <array>
#include <cstdint>

#include "module.hpp"

/// The page's, to which a long request reports.
extern "C" [[clang::import_module("gridbox"), clang::import_name("progress")]] void
gridbox_progress(const char* text, std::size_t size);

namespace {

/// The request and its reply live here, so the page never frees anything.
struct Mailbox {
  std::string request;
  gridbox::host::Response reply;
  std::array<std::uintptr_t, 4> places{};
};

Mailbox& mailbox() {
  static Mailbox box;
  return box;
}

}  // namespace

/// Where the page is to write a request of `size` bytes.
extern "C" [[clang::export_name("reserve")]] char* gridbox_reserve(std::size_t size) {
  mailbox().request.resize(size);
  return mailbox().request.data();
}

/// Handles the request. Returns the address of four words: the address and size of the reply's
/// text, and then of its binary data.
extern "C" [[clang::export_name("call")]] const std::uintptr_t* gridbox_call() {
  auto& [request, reply, places] = mailbox();
  reply = gridbox::wasm::respond(
      request, [](std::string_view text) { gridbox_progress(text.data(), text.size()); });
  places = {reinterpret_cast<std::uintptr_t>(reply.text.data()), reply.text.size(),
            reinterpret_cast<std::uintptr_t>(reply.data.data()), reply.data.size()};
  return places.data();
}
