#pragma once

#include <cstddef>
#include <span>

#include "common/json.hpp"
#include "graph/level/editor.hpp"

namespace gridbox::graph {

/// The level editor as the page sees it. `web/graph/editor/protocol.ts` lists the requests.
class EditorFacade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);
  [[nodiscard]] static std::span<const std::byte> data() { return {}; }

private:
  Result<> apply(const JsonReader& request);

  Editor editor_;
};

}  // namespace gridbox::graph
