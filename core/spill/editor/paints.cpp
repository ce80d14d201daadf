#include "spill/editor/paints.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "spill/formats/cells.hpp"

namespace gridbox::spill {
namespace {

/// For each token, its paint if it has one yet.
using Matches = std::vector<std::optional<Color>>;

bool is_taken(const Matches& matches, std::size_t paint) {
  return std::ranges::count(matches, std::optional(static_cast<Color>(paint))) > 0;
}

/// Any blue is more like another blue than the nearest purple is.
double unlikeness(Rgb a, Rgb b) {
  return distance(a, b) + (family_of(a) == family_of(b) ? 0 : 500);
}

/// The pairs that are most alike choose first.
Matches match_paints(const FileBoard& read, const std::vector<std::string>& keys,
                     std::span<const NamedPaint> paints) {
  std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
  for (std::size_t token = 0; token < keys.size(); ++token) {
    for (std::size_t paint = 0; paint < paints.size(); ++paint) {
      const std::optional<Rgb>& wanted = read.looks[token];
      const std::optional<Rgb> offered = from_hex(paints[paint].css);
      if (paints[paint].name == keys[token]) pairs.emplace_back(-1, token, paint);
      if (wanted && offered) pairs.emplace_back(unlikeness(*wanted, *offered), token, paint);
    }
  }
  std::ranges::sort(pairs);
  Matches matches(keys.size());
  for (const auto& [apart, token, paint] : pairs) {
    if (!matches[token] && !is_taken(matches, paint)) matches[token] = static_cast<Color>(paint);
  }
  return matches;
}

/// Shorter first, so that 2 comes before 10.
void give_free_paints(const std::vector<std::string>& keys, Matches& matches) {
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

Board in_paints(const FileBoard& read, std::span<const NamedPaint> paints) {
  Board board = read.board;
  if (read.tokens.size() > paints.size()) return board;

  std::vector<std::string> keys(read.tokens.size());
  std::ranges::transform(read.tokens, keys.begin(), formats::key_of);
  Matches matches = match_paints(read, keys, paints);
  give_free_paints(keys, matches);
  for (Color& cell : board.cells) cell = matches[cell].value_or(0);
  return board;
}

}  // namespace gridbox::spill
