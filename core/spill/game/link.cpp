#include "spill/game/link.hpp"

#include <optional>
#include <vector>

#include "common/query.hpp"
#include "common/text.hpp"

namespace gridbox::spill {

// The start comes last because a word that was cut short shows it, and a number does not.
std::string to_query(const Challenge& challenge) {
  const Shape& shape = challenge.shape;
  std::string query = "size=" + std::to_string(shape.width) + "x" + std::to_string(shape.height) +
                      "&colors=" + std::to_string(shape.colors);
  query += challenge.is_own_board() ? "&cells=" + to_digits(challenge.cells)
                                    : "&seed=" + std::to_string(challenge.seed);
  if (challenge.limit) query += "&limit=" + std::to_string(*challenge.limit);
  return query + "&level=" + std::string(kLevelNames.of(challenge.level)) +
         "&start=" + std::string(kStartNames.of(shape.start));
}

std::optional<std::string> link_of(const Challenge& challenge) {
  if (!challenge.limit && challenge.level != Level::Zen) return std::nullopt;
  return to_query(challenge);
}

Result<Challenge> from_query(std::string_view text) {
  Query query(text);
  Challenge challenge;

  const std::vector<std::string_view> size = split(query.text("size"), 'x');
  const std::optional<int> width = parse_integer(size.front());
  const std::optional<int> height = parse_integer(size.back());
  if (size.size() != 2 || !width || !height) query.reject("size", "must be like 15x15");
  challenge.shape.width = width.value_or(0);
  challenge.shape.height = height.value_or(0);
  challenge.shape.colors = query.integer("colors", kMinDealColors, kMaxDealColors);
  if (query.has("cells") && !query.has("seed")) {
    challenge.cells = from_digits(query.text("cells")).value_or(Moves{});
    if (challenge.cells.empty()) query.reject("cells", "must be digits");
  } else {
    challenge.seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX);
  }
  challenge.level = query.choice("level", kLevelNames);
  challenge.shape.start = query.choice("start", kStartNames);
  if (query.has("limit") && challenge.level != Level::Zen) {
    challenge.limit = query.integer("limit", 1, kMaxMoves);
  }

  if (auto ok = query.status(); !ok) return fail(ok.error());
  if (auto ok = check(challenge); !ok) return fail(ok.error());
  return challenge;
}

}  // namespace gridbox::spill
