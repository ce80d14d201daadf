#include "dig/analyst/atlas.hpp"

#include <map>
#include <utility>

#include "dig/analyst/bits.hpp"

namespace gridbox::dig {

Atlas::Atlas(Pattern pattern) {
  const Size size{.width = pattern.side, .height = pattern.side, .depth = 1};
  std::vector<std::optional<int>> links{std::nullopt};
  std::map<std::optional<int>, int> link_numbers{{std::nullopt, 0}};
  std::map<std::pair<Tiles, Tiles>, int> layout_numbers;

  // Each new link that turns up adds a round to this loop.
  while (steps_.size() < links.size()) {
    std::vector<Step> steps;
    for (const auto& [sketch, chance] :
         outcomes(figure_of(pattern.method), pattern.amount, size, links[steps_.size()])) {
      const Bed bed = bed_of(sketch);
      const auto [layout, is_new_layout] =
          layout_numbers.try_emplace({bed.pebble, bed.boulder}, layouts_.size());
      if (is_new_layout) layouts_.push_back({.pebble = bed.pebble, .boulder = bed.boulder});
      const auto [link, is_new_link] = link_numbers.try_emplace(sketch.link, links.size());
      if (is_new_link) links.push_back(sketch.link);
      steps.push_back({.layout = layout->second, .link = link->second, .chance = chance});
    }
    steps_.push_back(std::move(steps));
  }
}

std::vector<char> Atlas::fitting(const Knowledge& known) const {
  std::vector<char> fits(layouts_.size());
  std::ranges::transform(layouts_, fits.begin(), [&known](const Layout& layout) {
    return known.allows(layout.pebble) && (layout.boulder & known.holes) == known.boulder;
  });
  return fits;
}

Atlas::ByLink Atlas::descend(const ByLink& reach, const std::vector<char>& fits) const {
  ByLink below(reach.size());
  for (std::size_t link = 0; link < reach.size(); ++link) {
    if (reach[link] == 0) continue;
    for (const Step& step : steps_[link]) {
      if (fits[step.layout] != 0) below[step.link] += reach[link] * step.chance;
    }
  }
  return below;
}

std::optional<Belief> Atlas::believe(std::span<const Knowledge> layers) const {
  const std::size_t links = steps_.size();

  // 1. Going down: the chance of reaching each layer by each link, and of the clues above it.
  std::vector<std::vector<char>> fits;
  std::vector<ByLink> reach{ByLink(links)};
  reach[0][0] = 1;
  for (const Knowledge& known : layers) {
    fits.push_back(fitting(known));
    reach.push_back(descend(reach.back(), fits.back()));
  }

  // 2. Going up: the chance of the clues below, after each link. The two together weigh a step.
  Belief belief{.layers = std::vector<LayerBelief>(layers.size())};
  ByLink below(links, 1);
  for (std::size_t z = layers.size(); z-- > 0;) {
    LayerBelief& layer = belief.layers[z];
    layer.layouts = layouts_;
    ByLink from_here(links);
    double total = 0;
    for (std::size_t link = 0; link < links; ++link) {
      if (reach[z][link] == 0) continue;
      for (const Step& step : steps_[link]) {
        if (fits[z][step.layout] == 0) continue;
        const double onward = step.chance * below[step.link];
        from_here[link] += onward;
        layer.layouts[step.layout].chance += reach[z][link] * onward;
      }
      total += reach[z][link] * from_here[link];
    }
    if (!layer.settle()) return std::nullopt;
    for (std::size_t link = 0; link < links; ++link) {
      layer.bits_above += bits_of(reach[z][link] * from_here[link] / total);
    }
    below = std::move(from_here);
  }
  return belief;
}

}  // namespace gridbox::dig
