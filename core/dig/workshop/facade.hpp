#pragma once

#include <cstddef>
#include <span>

#include "common/json.hpp"
#include "dig/workshop/library.hpp"

namespace gridbox::dig::workshop {

/// The workshop's library as the page sees it: a JSON request in, and a JSON reply out.
/// `web/workshop/protocol.ts` lists the requests.
class Facade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);
  [[nodiscard]] static std::span<const std::byte> data() { return {}; }

private:
  Result<Json> open(const Result<Script>& script);
  Result<> change(const JsonReader& request);
  [[nodiscard]] Json view() const;

  Library library_;
};

}  // namespace gridbox::dig::workshop
