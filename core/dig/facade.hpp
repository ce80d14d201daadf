#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "common/json.hpp"
#include "dig/session.hpp"

namespace gridbox::dig {

/// One mode of Dig as the page sees it: a JSON request in, and a JSON reply out.
/// `web/dig/protocol.ts` lists the requests.
class Facade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);

  /// A layer is small enough to go in the reply.
  [[nodiscard]] static std::span<const std::byte> data() { return {}; }

private:
  Result<Json> start(Result<Session> session, Day today);

  std::optional<Session> session_;
};

}  // namespace gridbox::dig
