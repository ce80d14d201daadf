#pragma once

#include <cstddef>
#include <cstdint>

#include "spill/duel/search/hash_table.hpp"
#include "spill/duel/search/node.hpp"

namespace gridbox::spill::duel::search {

/// The depth of a search that goes to the end of the game.
inline constexpr int kToTheEnd = UINT8_MAX;

/// What the search has learnt about a node.
struct Finding {
  Bounds bounds = {};
  int depth = 0;          ///< The bounds are proved only if this is `kToTheEnd`.
  Color move = kNoColor;  ///< The move that reached the lower bound.
};

/// Remembers findings. An entry holds its whole position, so two can never be confused.
template <int Words>
class TranspositionTable {
public:
  explicit TranspositionTable(std::size_t bytes) : entries_(bytes) {}

  /// Returns an empty finding if the node is not in the table.
  [[nodiscard, gnu::noinline]] Finding find(const Node<Words>& node) {
    const Entry key = entry_for(node, {});
    const Entry* const entry =
        entries_.find(key.hash(), [&key](const Entry& other) { return key.has_key_of(other); });
    if (entry == nullptr) return {};
    return {.bounds = {.lower = entry->lower, .upper = entry->upper},
            .depth = entry->depth,
            .move = entry->move};
  }

  [[gnu::noinline]] void store(const Node<Words>& node, const Finding& finding) {
    const Entry entry = entry_for(node, finding);
    entries_.store(entry, [&entry](const Entry& other) { return entry.has_key_of(other); });
  }

private:
  struct Entry {
    CellSet<Words> mover;
    CellSet<Words> waiter;
    std::uint16_t turn = 0;  ///< Both players' colours, and the count of idle moves.
    std::int16_t lower = 0;
    std::int16_t upper = 0;
    std::uint8_t depth = 0;
    Color move = 0;

    [[nodiscard]] bool is_used() const { return depth > 0; }
    [[nodiscard]] std::uint64_t hash() const { return waiter.hash(mover.hash(turn) + turn); }
    [[nodiscard]] bool has_key_of(const Entry& other) const {
      return turn == other.turn && mover == other.mover && waiter == other.waiter;
    }
  };

  [[nodiscard]] static Entry entry_for(const Node<Words>& node, const Finding& finding) {
    const int colors = (node.mover.color * kMaxColors) + node.waiter.color;
    return {.mover = node.mover.area,
            .waiter = node.waiter.area,
            .turn = static_cast<std::uint16_t>((colors * kIdleLimit) + node.idle_moves),
            .lower = static_cast<std::int16_t>(finding.bounds.lower),
            .upper = static_cast<std::int16_t>(finding.bounds.upper),
            .depth = static_cast<std::uint8_t>(finding.depth),
            .move = finding.move};
  }

  HashTable<Entry, 2> entries_;
};

}  // namespace gridbox::spill::duel::search
