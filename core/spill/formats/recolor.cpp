#include "spill/formats/recolor.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "spill/formats/tokens.hpp"

namespace gridbox::spill {
namespace {

/// For each token of the file, the index of the paint that has been assigned to it, if any.
using PaintAssignment = std::vector<std::optional<Color>>;

bool is_taken(const PaintAssignment& matches, std::size_t paint) {
  return std::ranges::count(matches, std::optional(static_cast<Color>(paint))) > 0;
}

/// A colour distance that favours the same basic colour, so any blue matches a blue before a
/// purple.
double color_difference(Rgb a, Rgb b) {
  return distance(a, b) + (family_of(a) == family_of(b) ? 0 : 500);
}

/// Assigns paints to tokens greedily, starting with the most similar pairs.
PaintAssignment match_paints(const ParsedBoard& read, const std::vector<std::string>& keys,
                             std::span<const NamedPaint> paints) {
  std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
  for (std::size_t token = 0; token < keys.size(); ++token) {
    for (std::size_t paint = 0; paint < paints.size(); ++paint) {
      const std::optional<Rgb>& wanted = read.rgb_values[token];
      const std::optional<Rgb> offered = from_hex(paints[paint].css);
      if (paints[paint].name == keys[token]) pairs.emplace_back(-1, token, paint);
      if (wanted && offered) pairs.emplace_back(color_difference(*wanted, *offered), token, paint);
    }
  }
  std::ranges::sort(pairs);
  PaintAssignment matches(keys.size());
  for (const auto& [apart, token, paint] : pairs) {
    if (!matches[token] && !is_taken(matches, paint)) matches[token] = static_cast<Color>(paint);
  }
  return matches;
}

/// Assigns the unused paints to the remaining tokens. Shorter tokens go first, so 2 comes before
/// 10.
void give_free_paints(const std::vector<std::string>& keys, PaintAssignment& matches) {
  std::vector<std::size_t> order(keys.size());
  for (std::size_t token = 0; token < keys.size(); ++token) order[token] = token;
  std::ranges::sort(order, {},
                    [&](std::size_t token) { return std::pair(keys[token].size(), keys[token]); });
  Color free = 0;
  for (const std::size_t token : order) {
    if (matches[token]) continue;
    while (is_taken(matches, free)) ++free;
    matches[token] = free;
  }
}

}  // namespace

Board recolor(const ParsedBoard& read, std::span<const NamedPaint> paints) {
  Board board = read.board;
  if (read.tokens.size() > paints.size()) return board;

  std::vector<std::string> keys(read.tokens.size());
  std::ranges::transform(read.tokens, keys.begin(), formats::key_of);
  PaintAssignment matches = match_paints(read, keys, paints);
  give_free_paints(keys, matches);
  for (Color& cell : board.cells) cell = matches[cell].value_or(0);
  return board;
}

}  // namespace gridbox::spill
