#include "dig/modes/mode_state.hpp"

#include <utility>

namespace gridbox::dig {

Round deal_ordinary(const RulesAndHideMethods& rules, std::uint32_t seed) {
  // The offset is a part of the format of a challenge link.
  return rules.deal(seed + (std::uint64_t{1} << 32U));
}

GameResult KeyedRound::result() const {
  const bool has_missed_lode =
      round.rules().goal == GoalKind::Hunt && round.ending() != EndReason::Found;
  return {.key = key,
          .kind = kOrdinaryRound,
          .outcome = has_missed_lode ? Outcome::Lost : Outcome::Won,
          .help = round.hints() > 0 ? HelpLevel::Advice : HelpLevel::None,
          .score = round.score()};
}

KeyedRound ModeState::replace(KeyedRound incoming) {
  return {.round = std::exchange(round, std::move(incoming.round)),
          .key = std::exchange(round_key, incoming.key),
          .source = std::exchange(source, incoming.source)};
}

Result<> ModeState::deal(std::uint32_t seed) {
  const auto deal_in = [&](const auto& mode) -> Result<> {
    if constexpr (requires { mode.rules(); }) {
      round = deal_ordinary(mode.rules(), seed);
      source = {.seed = seed};
      round_key = hash_of({round_key, seed});
      return {};
    } else {
      return fail(untranslated("a trial's stacks come from the workshop"));
    }
  };
  return std::visit(deal_in, career);
}

void ModeState::record_round(Day today) {
  if (has_friends_round() || !log.add(keyed_round().result(), today)) return;
  const auto record_in = [this](auto& mode) {
    if constexpr (requires { mode.rules(); }) mode.record_round(round);
  };
  std::visit(record_in, career);
}

}  // namespace gridbox::dig
