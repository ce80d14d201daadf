#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/error.hpp"
#include "dig/move.hpp"
#include "dig/round/stack.hpp"
#include "dig/round/terms.hpp"

namespace gridbox::dig {

enum class Ending : std::uint8_t {
  Spent,       ///< The digs ran out.
  Cleared,     ///< No pebble is left in this layer or below.
  OutOfReach,  ///< Some is, but the digs that remain could not burst any tile that might hold it.
  Found,       ///< A hunt is won.
  Passed,      ///< A hunt is lost, by dropping below the pebble.
};

/// One stack, from the first dig to the last. It knows nothing of modes: they differ only in the
/// terms and mechanics that they give it.
class Round {
public:
  Round(Terms terms, Mechanics mechanics, Stack stack);
  /// With nothing to find.
  Round() : Round({}, {}, {.pebble = Land({}), .hit_points = Layers<int>({})}) {}

  /// A move that is refused changes nothing.
  Result<> play(Move move);

  /// Why the move would be refused, if it would.
  [[nodiscard]] Result<> check(Move move) const;

  /// Flags a standing tile of the player's layer, or unflags it. A flag is only the player's note:
  /// it is not a move, costs nothing, and stops no dig.
  Result<> toggle_flag(int tile);

  /// Notes that the player has had a hint.
  void count_hints(int count = 1) { hints_ = std::min(hints_ + count, kMostHints); }

  /// The round as it was after its first `moves` moves, without flags or hints.
  [[nodiscard]] Round rewound(std::size_t moves) const;

  /// What a tap on a tile means: a dig while it stands, and a drop once it has burst.
  [[nodiscard]] Move tap(int tile) const;

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const Size& size() const { return terms_.size; }
  [[nodiscard]] const Mechanics& mechanics() const { return mechanics_; }
  [[nodiscard]] const Stack& dealt() const { return dealt_; }
  [[nodiscard]] const Stack& left() const { return left_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  [[nodiscard]] int layer() const { return layer_; }
  [[nodiscard]] int digs_left() const { return digs_left_; }
  [[nodiscard]] int scans_left() const { return scans_left_; }
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] Pebble won() const { return won_; }
  [[nodiscard]] std::optional<Ending> ending() const { return ending_; }

  [[nodiscard]] bool is_burst(Spot spot) const { return left_.hit_points[spot] == 0; }
  [[nodiscard]] bool is_scanned(Spot spot) const { return scanned_[spot] > 0; }
  [[nodiscard]] bool is_flagged(Spot spot) const { return flagged_[spot] > 0; }
  [[nodiscard]] int digs_to_burst(Spot spot) const;

  /// The surface first, and each layer row by row.
  [[nodiscard]] std::vector<Spot> flags() const;

  bool operator==(const Round&) const = default;

private:
  [[nodiscard]] Result<> check_drop(Spot spot) const;
  void dig(Spot spot);
  void scan(int tile);
  [[nodiscard]] std::optional<Ending> find_ending() const;
  [[nodiscard]] bool can_reach_pebble() const;

  Terms terms_;
  Mechanics mechanics_;
  Stack dealt_;
  Stack left_;
  Layers<std::uint8_t> scanned_;
  Layers<std::uint8_t> flagged_;
  std::vector<Move> moves_;
  int layer_ = 0;
  int digs_left_;
  int scans_left_;
  int hints_ = 0;
  Pebble won_ = 0;
  std::optional<Ending> ending_;
};

/// Calls `visit` with each tile of the 3×3 patch around one, that tile included.
void for_patch(Size size, int tile, auto visit) {
  for (int y = size.y_of(tile) - 1; y <= size.y_of(tile) + 1; ++y) {
    for (int x = size.x_of(tile) - 1; x <= size.x_of(tile) + 1; ++x) {
      if (size.has(x, y)) visit(size.tile_at(x, y));
    }
  }
}

}  // namespace gridbox::dig
