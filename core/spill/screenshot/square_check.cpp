#include "spill/screenshot/square_check.hpp"

#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kLeastForModel = 3;
constexpr std::size_t kMostForModel = 31;
/// A cell is covered if this much more of it than usual is unexplained. A mouse pointer is less.
constexpr double kCoveredShare = 0.42;
/// Less is enough if the same cover reaches an adjacent cell.
constexpr double kPartlyCoveredShare = 0.2;

/// Returns the usual look of some cells: the median of each sample.
CellLook usual_look(std::span<const CellLook* const> looks) {
  CellLook model;
  if (looks.size() < kLeastForModel) return model;
  const std::size_t count = std::min(looks.size(), kMostForModel);
  for (int sample = 0; sample < kSamplesPerCell; ++sample) {
    std::vector<ColorVector> offsets;
    for (std::size_t i = 0; i < count; ++i) {
      const CellLook& look = *looks[i * looks.size() / count];
      if (look.face[sample]) offsets.push_back(look.samples[sample] - look.color);
    }
    model.samples[sample] = median_color(offsets);
    model.face[sample] = !offsets.empty();
  }
  return model;
}

/// Returns how much more of each cell than usual is unexplained.
std::vector<double> unexplained_shares(const CellSampler& sampler, const CellRectangle& cells,
                                       const Classification& found) {
  std::vector<const CellLook*> looks;
  std::vector<std::vector<const CellLook*>> by_color(found.palette.size());
  for (const CellPosition cell : cells.cells()) {
    looks.push_back(&sampler.look_of(cell));
    by_color[found.board.cells[cells.index_of(cell)]].push_back(looks.back());
  }
  std::vector<CellLook> models(by_color.size());
  std::ranges::transform(by_color, models.begin(), usual_look);

  const double usual_symbol = quantile(
      looks, 0.7, [&](const CellLook* look) { return sampler.unexplained_share(*look, {}); });
  std::vector<double> shares;
  for (std::size_t cell = 0; cell < looks.size(); ++cell) {
    const CellLook& model = models[found.board.cells[cell]];
    const double share = sampler.unexplained_share(*looks[cell], model);
    // A colour with too few cells for a model may have a symbol, as the others do.
    shares.push_back(looks[cell]->is_visible() ? share - (model.face.any() ? 0 : usual_symbol) : 1);
  }
  const double usual = std::clamp(quantile(shares, 0.5), 0.0, 0.1);
  for (double& share : shares) share -= usual;
  return shares;
}

}  // namespace

SquareCheck check_squares(const CellSampler& sampler, const CellRectangle& cells,
                          const Classification& found) {
  const std::vector<double> shares = unexplained_shares(sampler, cells, found);

  // Mark each cell that is odd in any way, so that the patches of this board group them.
  Board odd = found.board;
  for (int cell = 0; cell < odd.size(); ++cell) {
    odd.cells[cell] = shares[cell] > kPartlyCoveredShare ? 1 : 0;
  }
  for (const int cell : found.tinted) odd.cells[cell] = 1;
  for (const int cell : found.unclear) odd.cells[cell] = 1;
  const std::vector<int> patches = number_patches(odd);
  std::map<int, std::vector<int>> groups;
  for (int cell = 0; cell < odd.size(); ++cell) {
    if (odd.cells[cell] == 1) groups[patches[cell]].push_back(cell);
  }

  SquareCheck check;
  std::vector<bool> is_doubted(odd.size());
  for (const auto& [patch, group] : groups) {
    const auto is_unclear = [&](int cell) { return std::ranges::binary_search(found.unclear, cell); };
    const auto is_tinted = [&](int cell) { return std::ranges::binary_search(found.tinted, cell); };
    const auto is_covered = [&](int cell) { return shares[cell] > kCoveredShare; };
    const auto partly_covered =
        std::ranges::count_if(group, [&](int cell) { return shares[cell] > kPartlyCoveredShare; });
    std::vector<int> doubted;
    // A tint is no highlight if it comes with something that ignores the squares' edges.
    if (std::ranges::any_of(group, is_covered) ||
        (partly_covered > 0 && group.size() > 1 && std::ranges::any_of(group, is_tinted))) {
      doubted = group;
      check.doubts.push_back({.kind = DoubtKind::CoveredSquares, .cells = group});
    } else {
      std::ranges::copy_if(group, std::back_inserter(doubted), is_unclear);
      for (const int cell : doubted) {
        check.doubts.push_back({.kind = DoubtKind::UnclearSquare, .cells = {cell}});
      }
    }
    for (const int cell : doubted) is_doubted[cell] = true;
  }

  for (int cell = 0; cell < odd.size(); ++cell) {
    if (is_doubted[cell]) continue;
    check.explained += 1.0 / odd.size();
    found.board.for_each_neighbor(cell, [&](int next) {
      const bool differs = found.board.cells[next] != found.board.cells[cell];
      if (next > cell && !is_doubted[next] && differs) ++check.changes;
    });
  }
  return check;
}

}  // namespace gridbox::spill::screenshot
