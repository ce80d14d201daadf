#pragma once

#include <optional>
#include <vector>

#include "common/error.hpp"
#include "dig/analyst/position.hpp"
#include "dig/move.hpp"
#include "dig/site/plot.hpp"
#include "dig/site/tools.hpp"

namespace gridbox::dig {

/// What a player brings to a site.
struct Outfit {
  Belt belt = {};
  int digs = 0;  ///< Besides the site's own.

  bool operator==(const Outfit&) const = default;
};

/// What a move did, besides moving the player.
struct Effects {
  Tiles burst;  ///< In the layer where the player now is.
  std::optional<Danger> set_off = std::nullopt;
  std::vector<Tool> helped = {};  ///< The tools that went to work by themselves.
};

/// One stack of an expedition, from the first dig to the last.
class Site {
public:
  Site(Plot plot, std::vector<Bed> beds, Outfit outfit);
  /// With nothing to find.
  Site() : Site({}, {Bed{}}, {}) {}

  /// A move that is refused changes nothing.
  Result<Effects> play(Move move);

  /// Flags a standing tile of the player's layer, or unflags it. A flag is only a note.
  Result<> toggle_flag(int tile);

  /// The site as it was after its first `moves` moves, without flags.
  [[nodiscard]] Site rewound(std::size_t moves) const;

  [[nodiscard]] Position position() const;

  [[nodiscard]] const Plot& plot() const { return plot_; }
  [[nodiscard]] const std::vector<Bed>& beds() const { return beds_; }
  [[nodiscard]] const Outfit& outfit() const { return outfit_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] Tiles flags(int layer) const { return works_[layer].flags; }

  [[nodiscard]] int layer() const { return layer_; }
  [[nodiscard]] int digs_left() const { return digs_left_; }
  [[nodiscard]] int won() const { return won_; }
  [[nodiscard]] bool is_over() const;
  /// The digs that the player would carry on. A missed quota forfeits them.
  [[nodiscard]] int spared() const;

  /// Whether the tool for this act is on the belt, and has not been used.
  [[nodiscard]] bool is_ready(Act act) const;

  /// Why the act cannot be done now on any tile, if it cannot.
  [[nodiscard]] Result<> check(Act act) const;

  /// Puts back the flags of a save.
  void plant(int layer, Tiles flags) {
    works_[layer].flags = (flags & grid().all()) - works_[layer].holes;
  }

  bool operator==(const Site&) const = default;

private:
  /// What has been done to a layer.
  struct Works {
    Tiles holes;
    Tiles counted;  ///< The tiles that show a clue, holes included.
    Tiles shown;    ///< The tiles whose content is known, those with a clue included.
    Tiles flags;
    bool is_entered = false;

    bool operator==(const Works&) const = default;
  };

  [[nodiscard]] Grid grid() const { return Grid(plot_.size()); }
  [[nodiscard]] bool has(Tool tool) const { return holds(outfit_.belt, tool); }
  [[nodiscard]] bool has_layer_below() const { return layer_ < plot_.size().bottom(); }
  [[nodiscard]] int drop_cost() const { return has(Tool::Ladder) ? 0 : 1; }
  [[nodiscard]] Tiles pebble_left(int layer) const;
  [[nodiscard]] Knowledge knowledge_of(int layer) const;
  [[nodiscard]] Result<> check_tile(Move move) const;

  void dig(int tile, Effects& effects);
  void drop(int tile, Effects& effects);
  void enter(int tile, Effects& effects);
  void open(Tiles tiles, Effects& effects);
  void burst(int layer, Tiles tiles, Effects& effects);
  void count(int layer, Tiles tiles);

  Plot plot_;
  std::vector<Bed> beds_;
  Outfit outfit_;
  std::vector<Works> works_;
  std::vector<Move> moves_;
  int layer_ = 0;
  int digs_left_;
  int won_ = 0;
  int streak_ = 0;  ///< Digs in a row that found pebble.
};

}  // namespace gridbox::dig
