#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/json.hpp"
#include "spill/game/session.hpp"
#include "spill/game/tiles.hpp"

namespace gridbox::spill {

/// Color Spill as the page sees it: a JSON request in, and a JSON reply and the tiles out.
/// `web/spill/protocol.ts` lists the requests.
class Facade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);

  /// The tiles of the last view or preview. Valid until the next request.
  [[nodiscard]] std::span<const std::byte> data() const { return std::as_bytes(std::span(tiles_)); }

private:
  Result<Json> start(Result<Session> session);
  Result<Json> apply(const Result<Command>& command);
  Result<Json> preview(const Result<Options>& options);
  Json view();

  Session session_ = Session::first(0);
  Day today_ = 0;  ///< As the page last said.
  std::vector<Tile> tiles_;
};

}  // namespace gridbox::spill
