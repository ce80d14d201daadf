#include "dig/modes/mode_state.hpp"

#include <utility>

namespace gridbox::dig {

Round deal_ordinary(const RulesAndHideMethods& rules, std::uint32_t seed) {
  // Daily stacks use the seeds below 2^32. Avoiding those keeps a future day's stack a secret.
  return rules.deal(seed + (std::uint64_t{1} << 32U));
}

GameResult KeyedRound::result() const {
  const bool has_missed_lode =
      round.rules().goal == GoalKind::Hunt && round.ending() != EndReason::Found;
  return {.key = day ? static_cast<std::uint32_t>(*day) : key,
          .kind = day ? kDailyRound : kOrdinaryRound,
          .outcome = has_missed_lode ? Outcome::Lost : Outcome::Won,
          .help = round.hints() > 0 ? HelpLevel::Advice : HelpLevel::None,
          .score = round.score()};
}

bool ModeState::is_on_daily() const {
  const auto* const prospector = std::get_if<Prospector>(&career);
  return prospector != nullptr && prospector->on_daily;
}

std::vector<KeyedRound> ModeState::rounds() const {
  const auto* const prospector = std::get_if<Prospector>(&career);
  if (prospector == nullptr || !other_round)
    return {{.round = round, .key = round_key, .source = source}};
  return {{.round = is_on_daily() ? *other_round : round, .key = round_key, .source = source},
          {.round = is_on_daily() ? round : *other_round, .day = prospector->daily.dealt}};
}

void ModeState::show_daily(bool wanted) {
  auto* const prospector = std::get_if<Prospector>(&career);
  if (prospector == nullptr || !other_round || prospector->on_daily == wanted) return;
  std::swap(round, *other_round);
  prospector->on_daily = wanted;
}

std::optional<KeyedRound> ModeState::replace(KeyedRound incoming) {
  auto* const prospector = std::get_if<Prospector>(&career);
  if (prospector == nullptr || !incoming.day) {
    return KeyedRound{.round = std::exchange(ordinary_round(), std::move(incoming.round)),
                      .key = std::exchange(round_key, incoming.key),
                      .source = std::exchange(source, incoming.source)};
  }
  const std::optional<Day> old_day = std::exchange(prospector->daily.dealt, incoming.day);
  if (!other_round) {
    other_round = std::move(incoming.round);
    return std::nullopt;
  }
  Round& daily = is_on_daily() ? round : *other_round;
  return KeyedRound{.round = std::exchange(daily, std::move(incoming.round)), .day = old_day};
}

Result<> ModeState::deal(std::uint32_t seed) {
  const auto deal_in = [&](const auto& mode) -> Result<> {
    if constexpr (requires { mode.rules(); }) {
      ordinary_round() = deal_ordinary(mode.rules(), seed);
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
  const auto* const prospector = std::get_if<Prospector>(&career);
  const KeyedRound finished = is_on_daily() ? rounds().back() : rounds().front();
  if (finished.day ? prospector->daily.is_done() : has_friends_round()) return;
  if (!log.add(finished.result(), today)) return;
  const auto record_in = [this](auto& mode) {
    if constexpr (requires { mode.rules(); }) mode.record_round(round);
  };
  std::visit(record_in, career);
}

void ModeState::record_daily_result(Day today) {
  auto* const prospector = std::get_if<Prospector>(&career);
  if (prospector == nullptr || !other_round) return;
  DailyResults& daily = prospector->daily;
  daily.record(daily.dealt, daily_result_of(is_on_daily() ? round : *other_round), today);
}

}  // namespace gridbox::dig
