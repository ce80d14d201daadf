#include "dig/site/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "dig/hide/figures.hpp"

namespace gridbox::dig {

Figure figure_of(Method method) {
  constexpr std::array<Figure, kMethodNames.words.size()> kFigures{
      figures::corners, figures::fault, figures::fossil, figures::mirror,
      figures::pockets, figures::ring,  figures::rooks,  figures::seam};
  return kFigures[std::to_underlying(method)];
}

int finds_of(Pattern pattern) {
  Random random(0);
  const Size layer{.width = pattern.side, .height = pattern.side, .depth = 1};
  return bed_of(draw(figure_of(pattern.method), pattern.amount, layer, random)[0]).pebble.count();
}

int Plot::total() const { return finds_of(pattern) * std::reduce(worths.begin(), worths.end()); }

double digs_for_quota(const Plot& plot, double misses) {
  const double finds = finds_of(plot.pattern);
  double need = plot.quota;
  double digs = 0;
  for (int z = plot.size().bottom(); z >= 0; --z) {
    const double taken = std::clamp(std::ceil(need / plot.worths[z]), 0.0, finds);
    need -= taken * plot.worths[z];
    digs += std::max(1.0, taken + (misses * std::sqrt(taken / finds)));
  }
  return digs;
}

Bed bed_of(const Sketch& sketch) {
  Bed bed{.pebble = {}, .boulder = sketch.boulder ? Tiles::of(*sketch.boulder) : Tiles()};
  for (const int tile : sketch.pebble) bed.pebble |= Tiles::of(tile);
  return bed;
}

std::vector<Bed> bury(const Plot& plot, Random& random) {
  std::vector<Bed> beds;
  const Pattern pattern = plot.pattern;
  for (const Sketch& layer : draw(figure_of(pattern.method), pattern.amount, plot.size(), random)) {
    beds.push_back(bed_of(layer));
    if (plot.danger) beds.back().hazard = Hazard::place(*plot.danger, plot.size(), random);
  }
  return beds;
}

}  // namespace gridbox::dig
