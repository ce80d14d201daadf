#pragma once

#include <optional>
#include <vector>

#include "common/random.hpp"
#include "dig/hide/kit.hpp"
#include "dig/land.hpp"

namespace gridbox::dig {

/// One layer of a figure.
struct Sketch {
  std::vector<int> pebble = {};
  std::optional<int> boulder = std::nullopt;
  /// What the layer below has to know of this one, such as the tile where a seam ends.
  std::optional<int> link = std::nullopt;
  /// It ran into an edge or into itself, and has to be drawn again.
  bool is_spoiled = false;
};

/// What a figure draws with. All its chance comes through `below` and `takes`, so one pen can
/// draw it at random, and another can list every way that it might come out.
class Pen {
public:
  Pen(Size size, std::optional<int> link) : size_(size), link_(link) {}
  Pen(const Pen&) = delete;
  Pen& operator=(const Pen&) = delete;
  virtual ~Pen() = default;

  /// A number from 0 to `bound` - 1. With no number to give, it spoils the sketch and gives 0.
  [[nodiscard]] int below(int bound);

  /// True `wanted` times in `of`.
  [[nodiscard]] bool takes(int wanted, int of);

  [[nodiscard]] const Size& size() const { return size_; }
  /// The link that the layer above left, or at the surface a number below `bound`.
  [[nodiscard]] int link_or_any(int bound) { return link_ ? *link_ : below(bound); }

  [[nodiscard]] bool has(int x, int y) const;
  /// Off the layer, it spoils the sketch.
  void put(int x, int y);

  Sketch sketch;

private:
  /// These are asked only when there is a real choice.
  virtual int choose(int bound) = 0;
  virtual bool choose(int wanted, int of) = 0;

  Size size_;
  std::optional<int> link_;
};

/// Draws one layer. What `amount` counts is up to the figure.
using Figure = void (*)(Pen& pen, int amount);

/// Draws each layer at random, the surface first. A sketch is left spoiled only where the figure
/// hardly fits or does not.
[[nodiscard]] std::vector<Sketch> draw(Figure figure, int amount, Size size, Random& random);

struct Outcome {
  Sketch sketch;
  double chance = 0;
};

/// Every way that `draw` can draw one layer. Some may be alike.
[[nodiscard]] std::vector<Outcome> outcomes(Figure figure, int amount, Size size,
                                            std::optional<int> link);

/// Shares the kit's pebble among a figure's tiles. Each layer's are richer than those above.
void hide_figure(HideKit& kit, Figure figure, double amount);

}  // namespace gridbox::dig
