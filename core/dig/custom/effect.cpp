#include "dig/custom/effect.hpp"

#include <algorithm>

#include "dig/custom/match.hpp"
#include "dig/custom/words.hpp"

namespace gridbox::dig::custom {

Result<> Match::apply(const Effect& effect) {
  if (calls_.empty()) return fail(pending() ? words::kClueOnlyLooks : words::kOnlyInHooks);
  return std::visit([this](const auto& chosen) { return perform(chosen); }, effect);
}

Result<Spot> Match::find_cell(int cell) const {
  if (cell < 0 || cell >= size().volume()) return fail(words::kNoSuchTile);
  return size().spot_of_cell(cell);
}

Result<> Match::perform(AddScore effect) {
  add_score(effect.amount);
  return {};
}

Result<> Match::perform(AddDigs effect) {
  add_digs(effect.amount);
  return {};
}

Result<> Match::perform(OpenCell effect) {
  const Result<Spot> spot = find_cell(effect.cell);
  if (!spot) return fail(spot.error());
  open(*spot);
  return {};
}

Result<> Match::perform(SetAmount effect) {
  const Result<Spot> spot = find_cell(effect.cell);
  if (!spot) return fail(spot.error());
  if (effect.amount < 0) return fail(words::kNegative);
  if (ground_.cells[*spot].is_hole()) return fail(words::kCellHasBurst);
  ground_.cells[*spot].pebble = effect.amount;
  changes_.push_back(*spot);
  return {};
}

Result<> Match::perform(const SetTile& effect) {
  const Result<Spot> spot = find_cell(effect.cell);
  if (!spot) return fail(spot.error());
  std::vector<std::string> names(design_.specials.size());
  std::ranges::transform(design_.specials, names.begin(), &Special::name);
  const auto found = std::ranges::find(names, effect.name);
  if (effect.name && found == names.end()) {
    return fail(words::unknown("one of the mode's tiles", *effect.name, names));
  }
  ground_.cells[*spot].special =
      effect.name ? std::optional(static_cast<int>(found - names.begin())) : std::nullopt;
  changes_.push_back(*spot);
  return {};
}

Result<> Match::perform(const Say& effect) {
  message_ = one_line(effect.text, kLongestLine);
  return {};
}

/// The first verdict stands.
Result<> Match::perform(const Decide& effect) {
  if (verdict_) return {};
  verdict_ = effect.is_won;
  return effect.text.empty() ? Result<>() : perform(Say{effect.text});
}

}  // namespace gridbox::dig::custom
