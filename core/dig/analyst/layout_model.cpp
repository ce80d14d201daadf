#include "dig/analyst/layout_model.hpp"

#include <map>
#include <utility>

#include "dig/analyst/entropy.hpp"

namespace gridbox::dig {

PatternProbabilityModel::PatternProbabilityModel(HidePattern pattern) {
  const StackSize size{.width = pattern.side, .height = pattern.side, .depth = 1};
  std::vector<std::optional<int>> links{std::nullopt};
  std::map<std::optional<int>, int> link_numbers{{std::nullopt, 0}};
  std::map<std::pair<TileSet, TileSet>, int> layout_numbers;

  // This lists the transitions from each link, including the links that it discovers on the way.
  while (transitions_.size() < links.size()) {
    std::vector<Transition> steps;
    for (const auto& [shape, chance] : enumerate_shapes(
             generator_of(pattern.method), pattern.amount, size, links[transitions_.size()])) {
      const LayerLayout drawn{.pebble = TileSet::of(shape.pebble),
                              .boulder = shape.boulder_tiles()};
      const auto [layout, is_new_layout] =
          layout_numbers.try_emplace({drawn.pebble, drawn.boulder}, layouts_.size());
      if (is_new_layout) layouts_.push_back(drawn);
      const auto [link, is_new_link] = link_numbers.try_emplace(shape.link, links.size());
      if (is_new_link) links.push_back(shape.link);
      steps.push_back({.layout = layout->second, .link = link->second, .chance = chance});
    }
    transitions_.push_back(std::move(steps));
  }
}

std::vector<char> PatternProbabilityModel::fitting(const LayerKnowledge& known) const {
  std::vector<char> fits(layouts_.size());
  std::ranges::transform(layouts_, fits.begin(), [&known](const LayerLayout& layout) {
    return known.allows(layout.pebble) && (layout.boulder & known.holes) == known.boulder;
  });
  return fits;
}

PatternProbabilityModel::LayerLinkWeights PatternProbabilityModel::descend(
    const LayerLinkWeights& reach, const std::vector<char>& fits) const {
  LayerLinkWeights below(reach.size());
  for (std::size_t link = 0; link < reach.size(); ++link) {
    if (reach[link] == 0) continue;
    for (const Transition& step : transitions_[link]) {
      if (fits[step.layout] != 0) below[step.link] += reach[link] * step.chance;
    }
  }
  return below;
}

std::optional<PebbleBelief> PatternProbabilityModel::posterior(
    std::span<const LayerKnowledge> layers) const {
  const std::size_t links = transitions_.size();

  // 1. The forward pass finds the probability of reaching each layer by each link, jointly with the
  // clues above it.
  std::vector<std::vector<char>> fits;
  std::vector<LayerLinkWeights> reach{LayerLinkWeights(links)};
  reach[0][0] = 1;
  for (const LayerKnowledge& known : layers) {
    fits.push_back(fitting(known));
    reach.push_back(descend(reach.back(), fits.back()));
  }

  // 2. The backward pass finds the probability of the clues below each link. The product of the two
  // passes weighs each transition.
  PebbleBelief belief{.layers = std::vector<LayerBelief>(layers.size())};
  LayerLinkWeights below(links, 1);
  for (std::size_t z = layers.size(); z-- > 0;) {
    LayerBelief& layer = belief.layers[z];
    layer.layouts = layouts_;
    LayerLinkWeights from_here(links);
    double total = 0;
    for (std::size_t link = 0; link < links; ++link) {
      if (reach[z][link] == 0) continue;
      for (const Transition& step : transitions_[link]) {
        if (fits[z][step.layout] == 0) continue;
        const double onward = step.chance * below[step.link];
        from_here[link] += onward;
        layer.layouts[step.layout].chance += reach[z][link] * onward;
      }
      total += reach[z][link] * from_here[link];
    }
    if (!layer.normalize()) return std::nullopt;
    for (std::size_t link = 0; link < links; ++link) {
      layer.bits_above += entropy_term(reach[z][link] * from_here[link] / total);
    }
    below = std::move(from_here);
  }
  return belief;
}

}  // namespace gridbox::dig
