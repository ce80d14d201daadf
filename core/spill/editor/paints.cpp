#include "spill/editor/paints.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "spill/formats/cells.hpp"

namespace gridbox::spill {
namespace {

/// For each token, its paint if it has one yet.
using Matches = std::vector<std::optional<Color>>;

Matches match_paints(const std::vector<std::string>& keys, std::span<const std::string_view> names,
                     bool by_initial) {
  Matches matches;
  for (const std::string& key : keys) {
    const auto paint = std::ranges::find(names, key, [by_initial](std::string_view name) {
      return by_initial ? name.substr(0, 1) : name;
    });
    matches.emplace_back();
    if (paint != names.end()) matches.back() = static_cast<Color>(paint - names.begin());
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
    while (std::ranges::count(matches, std::optional(free)) > 0) ++free;
    matches[token] = free;
  }
}

}  // namespace

Board in_paints(const FileBoard& read, std::span<const std::string_view> names) {
  Board board = read.board;
  if (read.tokens.size() > names.size()) return board;

  std::vector<std::string> keys(read.tokens.size());
  std::ranges::transform(read.tokens, keys.begin(), formats::key_of);
  Matches matches = match_paints(keys, names, /*by_initial=*/true);
  if (!std::ranges::all_of(matches, [](auto match) { return match.has_value(); })) {
    matches = match_paints(keys, names, /*by_initial=*/false);
  }
  give_free_paints(keys, matches);
  for (Color& cell : board.cells) cell = matches[cell].value_or(0);
  return board;
}

}  // namespace gridbox::spill
