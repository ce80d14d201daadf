// Checks each change that a script asks for, and makes it.

#include <algorithm>

#include "dig/scripting/script_errors.hpp"
#include "dig/scripting/scripted_round.hpp"

namespace gridbox::dig {

Result<> ScriptedRound::apply(const ScriptEffect& effect) {
  if (hooks_.empty()) {
    return fail(
        untranslated(is_waiting() ? script_errors::kClueOnlyLooks : script_errors::kOnlyInHooks));
  }
  return std::visit([this](const auto& chosen) { return perform(chosen); }, effect);
}

Result<TileAddress> ScriptedRound::find_cell(int cell) const {
  if (cell < 0 || cell >= round_.size().volume()) {
    return fail(untranslated("there is no such tile"));
  }
  return round_.size().address_of_cell(cell);
}

Result<> ScriptedRound::perform(AddScore effect) {
  round_.add_score(effect.amount);
  return {};
}

Result<> ScriptedRound::perform(AddMultiplier effect) {
  if (!mode_.rules.has_multiplier) return fail(untranslated("the mode needs “multiplier: true”"));
  const int amount = std::clamp(effect.amount, -kMaxMultiplier, kMaxMultiplier);
  round_.change_multiplier({.kind = EventKind::Help, .multiplier = amount});
  return {};
}

Result<> ScriptedRound::perform(AddDigs effect) {
  round_.add_digs(effect.amount);
  return {};
}

Result<> ScriptedRound::perform(OpenCell effect) {
  const Result<TileAddress> address = find_cell(effect.cell);
  if (!address) return fail(address.error());
  round_.open(*address);
  collect_changes();
  return {};
}

Result<> ScriptedRound::perform(SetCellAmount effect) {
  const Result<TileAddress> address = find_cell(effect.cell);
  if (!address) return fail(address.error());
  if (effect.amount < 0) return fail(untranslated(script_errors::kNegative));
  if (round_.is_hole(*address)) return fail(untranslated(script_errors::kCellHasBurst));
  round_.set_pebble(*address, effect.amount);
  changed_tiles_.push_back(*address);
  return {};
}

Result<> ScriptedRound::perform(const SetSpecialTile& effect) {
  const Result<TileAddress> address = find_cell(effect.cell);
  if (!address) return fail(address.error());
  std::vector<std::string> names(mode_.specials.size());
  std::ranges::transform(mode_.specials, names.begin(), &SpecialTile::name);
  const auto found = std::ranges::find(names, effect.name);
  if (effect.name && found == names.end()) {
    return fail(script_errors::unknown("one of the mode's tiles", *effect.name, names));
  }
  tiles_[*address].special =
      effect.name ? std::optional(static_cast<int>(found - names.begin())) : std::nullopt;
  changed_tiles_.push_back(*address);
  return {};
}

Result<> ScriptedRound::perform(const ShowMessage& effect) {
  message_ = one_line(effect.text, kLongestLine);
  return {};
}

/// If a script declares several results, only the first one counts.
Result<> ScriptedRound::perform(const DeclareResult& effect) {
  if (round_.is_decided()) return {};
  round_.decide(effect.is_won);
  return effect.text.empty() ? Result<>() : perform(ShowMessage{effect.text});
}

}  // namespace gridbox::dig
