#include "spill/game/link.hpp"

#include <optional>
#include <vector>

#include "common/packed_digits.hpp"
#include "common/query.hpp"
#include "common/text.hpp"

namespace gridbox::spill {

// The start position comes last so that a truncated link is detected: half of a name is invalid,
// whereas half of a number is still a number.
std::string to_query(const GameSetup& setup, CellFormat format) {
  const BoardSpec& shape = setup.options.shape;
  std::string query = "size=" + std::to_string(shape.width) + "x" + std::to_string(shape.height) +
                      "&colors=" + std::to_string(shape.colors);
  if (!setup.cells) {
    query += "&seed=" + std::to_string(setup.seed);
  } else if (format == CellFormat::Packed) {
    query += "&packed=" + pack_digits(*setup.cells, shape.colors);
  } else {
    query += "&cells=" + to_digits(*setup.cells);
  }
  if (setup.limit) query += "&limit=" + std::to_string(*setup.limit);
  return query + "&level=" + std::string(kDifficultyNames.of(setup.options.level)) +
         "&start=" + std::string(kStartNames.of(shape.start));
}

std::optional<std::string> link_of(const GameSetup& setup) {
  if (!setup.limit && setup.options.level != Difficulty::Zen) return std::nullopt;
  return to_query(setup);
}

Result<GameSetup> from_query(std::string_view text) {
  QueryString query(text);
  GameSetup setup;

  const std::vector<std::string_view> size = split(query.text("size"), 'x');
  const std::optional<int> width = parse_integer(size.front());
  const std::optional<int> height = parse_integer(size.back());
  if (size.size() != 2 || !width || !height) query.reject("size", "must be like 15x15");
  setup.options.shape.width = width.value_or(0);
  setup.options.shape.height = height.value_or(0);
  setup.options.shape.colors = query.integer("colors", kMinDealColors, kMaxDealColors);
  if (query.has("cells") && !query.has("seed")) {
    setup.cells = from_digits(query.text("cells")).value_or(Moves{});
    if (setup.cells->empty()) query.reject("cells", "must be digits");
  } else if (query.has("packed") && !query.has("seed")) {
    setup.cells = unpack_digits(query.verbatim("packed"), setup.options.shape.colors);
    if (!setup.cells) query.reject("packed", "must be a packed board");
  } else {
    setup.seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX);
  }
  setup.options.level = query.choice("level", kDifficultyNames);
  setup.options.shape.start = query.choice("start", kStartNames);
  if (query.has("limit") && setup.options.level != Difficulty::Zen) {
    setup.limit = query.integer("limit", 1, kMaxMoves);
  }

  if (auto ok = query.status(); !ok) return fail(ok.error());
  if (auto ok = check(setup); !ok) return fail(ok.error());
  return setup;
}

}  // namespace gridbox::spill
