#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/json.hpp"
#include "graph/play/session.hpp"

namespace gridbox::graph {

/// GraphGame as the page sees it. `web/graph/protocol.ts` lists the requests.
class Facade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);

  /// A frame's shapes and then its ground, or the text of a save. Valid until the next request.
  [[nodiscard]] std::span<const std::byte> data() const { return data_; }

private:
  Result<Json> start(Result<Session> session);
  Result<Json> apply(const Result<Command>& command);
  Json frame();
  void append(std::span<const std::byte> bytes);

  Session session_;
  std::vector<std::byte> data_;
};

}  // namespace gridbox::graph
