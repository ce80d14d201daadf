#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/json.hpp"
#include "spill/editor/draft.hpp"
#include "spill/formats/reader.hpp"
#include "spill/game/tiles.hpp"

namespace gridbox::spill {

/// The board editor as the page sees it. `web/spill/editor/protocol.ts` lists the requests.
class EditorFacade {
public:
  [[nodiscard]] Result<Json> handle(const JsonReader& request);

  /// The tiles of the last view or preview. Valid until the next request.
  [[nodiscard]] std::span<const std::byte> data() const { return std::as_bytes(std::span(tiles_)); }

private:
  Result<> apply(const JsonReader& request);
  Result<Json> read_file(const JsonReader& request);
  Result<Json> preview(const JsonReader& request);
  [[nodiscard]] Result<Draft> chosen_draft(const JsonReader& request) const;
  Json view();

  BoardEditor editor_;
  std::vector<FileBoard> boards_;  ///< Of the file last read, for the player to choose from.
  std::vector<Tile> tiles_;
};

}  // namespace gridbox::spill
