// The modules are built without exceptions, and abort where the standard library would throw.
// Debian's libc++ for WebAssembly does that itself. Ubuntu's calls these two, but does not have
// them.

#include <cstddef>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the C++ ABI names them.
extern "C" {

[[gnu::weak]] void* __cxa_allocate_exception(std::size_t /*size*/) noexcept { std::abort(); }

[[gnu::weak]] void __cxa_throw(void* /*exception*/, void* /*type*/, void* (* /*destroy*/)(void*)) {
  std::abort();
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
