#include "dig/app/basic_modes.hpp"

#include <utility>

#include "dig/analyst/coach.hpp"
#include "dig/app/round_actions.hpp"
#include "dig/app/words.hpp"
#include "dig/rules/words.hpp"

namespace gridbox::dig {
namespace {

Result<Round> deal_round(const ModeProgress& progress, std::uint32_t seed) {
  const auto deal_in = [seed](const auto& mode) -> Result<Round> {
    if constexpr (requires { mode.rules(); }) {
      // Daily stacks use the seeds below 2^32. Avoiding those keeps a future day's stack a secret.
      return mode.rules().deal(seed + (std::uint64_t{1} << 32U));
    } else {
      return fail(words::kTrialHasNoDeal);
    }
  };
  return std::visit(deal_in, progress);
}

/// Applies the modes' actions. It has an overload for each.
class BasicModeActionHandler : public RoundActionHandler {
public:
  BasicModeActionHandler(ModeState& state, BasicModes::ActionEffects& effects)
      : RoundActionHandler(state.round, state.practice, effects.events),
        state_(&state),
        effects_(&effects),
        round_(&state.round),
        prospector_(std::get_if<Prospector>(&state.career)) {}

  using RoundActionHandler::operator();

  Result<> operator()(Move move) const {
    if (auto ok = report(in_play().play(move)); !ok || !in_play().is_over()) return ok;
    if (state_->practice) return report(EventKind::Finish);
    std::visit([this](auto& mode) { mode.record_round(*round_); }, state_->career);
    return report(event_for_result());
  }

  Result<> operator()(action::NextRound next) const {
    if (state_->practice) return fail(words::kInPractice);
    if (!round_->is_over()) return fail(words::kRoundIsNotOver);
    if (is_on_daily()) swap_rounds();
    if (!round_->is_over()) return report(EventKind::Deal);
    Result<Round> dealt = deal_round(state_->career, next.seed);
    if (!dealt) return fail(dealt.error());
    *round_ = *std::move(dealt);
    return report(EventKind::Deal);
  }

  /// An upgrade applies from the next stack on, or to the current one if it has no moves yet.
  Result<> operator()(action::BuyUpgrade buy) const {
    if (state_->practice) return fail(words::kInPractice);
    if (prospector_ == nullptr) return fail(words::kOnlyInProspector);
    if (auto ok = prospector_->buy(buy.upgrade); !ok) return ok;
    std::optional<Round>& other = state_->other_round;
    Round& ordinary = is_on_daily() && other ? *other : *round_;
    if (ordinary.moves().empty()) {
      Round upgraded(prospector_->with_upgrades(ordinary.rules()), ordinary.stack());
      for (const TileAddress flag : ordinary.flags()) upgraded.restore_flag(flag);
      ordinary = std::move(upgraded);
    }
    return report(EventKind::Purchase);
  }

  Result<> operator()(action::OpenDaily open) const {
    if (prospector_ == nullptr) return fail(words::kOnlyInProspector);
    const Result<Day> day = prospector_->daily.open(open);
    if (!day) return fail(day.error());
    state_->practice.reset();
    if (is_on_daily()) swap_rounds();
    std::optional<Round>& daily = state_->other_round;
    if (prospector_->daily.dealt != *day) daily = prospector_->change_day(*day, std::move(daily));
    swap_rounds();
    return report(EventKind::Deal);
  }

  Result<> operator()(const action::Answer& given) const {
    if (prospector_ == nullptr) return fail(words::kOnlyInProspector);
    DailyStackHistory& daily = prospector_->daily;
    if (daily.dealt == given.answer.day) daily.record({.expert = given.answer.pebble});
    return {};
  }

  Result<> operator()(action::LeaveDaily /*leave*/) const {
    state_->practice.reset();
    if (is_on_daily()) swap_rounds();
    return report(EventKind::Deal);
  }

  Result<> operator()(const action::StartTrial& trial) const {
    effects_->starts = {.career = HideMethodTrialStats{}, .round = trial.round};
    return {};
  }

  Result<> operator()(action::RecordHintUse /*hint*/) const {
    in_play().count_hints();
    return {};
  }

  /// Brings the result of Prospector's daily stack up to date.
  void record_daily_result() const {
    if (prospector_ == nullptr || !state_->other_round) return;
    const Round& round = is_on_daily() ? state_->round : *state_->other_round;
    prospector_->daily.record(daily_result_of(round));
  }

private:
  [[nodiscard]] EventKind event_for_result() const {
    const auto* const normal = std::get_if<Normal>(&state_->career);
    const bool has_levelled = normal != nullptr && normal->levels_gained > 0;
    if (has_levelled || round_->score() == round_->terms().total) return EventKind::Triumph;
    return round_->score() > 0 ? EventKind::Finish : EventKind::Blank;
  }

  [[nodiscard]] bool is_on_daily() const { return prospector_ != nullptr && prospector_->on_daily; }

  void swap_rounds() const {
    if (std::optional<Round>& other = state_->other_round) {
      std::swap(state_->round, *other);
      prospector_->on_daily = !prospector_->on_daily;
    }
  }

  ModeState* state_;
  BasicModes::ActionEffects* effects_;
  Round* round_;
  Prospector* prospector_;
};

}  // namespace

Result<ModeState> BasicModes::start(const host::StartParams& params) {
  ModeProgress progress = Normal{};
  if (params.record == kRecords[1].name) progress = Motherlode{};
  if (params.record == kRecords[2].name) progress = Prospector{};
  Result<Round> round = deal_round(progress, params.seed);
  if (!round) return fail(round.error());
  return ModeState{.career = progress, .round = *std::move(round)};
}

Result<> BasicModes::apply(ModeState& state, const Action& action, ActionEffects& effects) {
  const BasicModeActionHandler actions(state, effects);
  if (auto ok = std::visit(actions, action); !ok) return ok;
  actions.record_daily_result();
  return {};
}

Result<std::variant<Hint, Review, AnalystScore>> BasicModes::answer(const ModeState& /*state*/,
                                                                    const ComputeAnswer& compute) {
  if (const auto* const asked = std::get_if<AskAnalystDailyScore>(&compute.question)) {
    const Round played = play_by_hints(deal_daily(asked->day), analyst_);
    return AnalystScore{*asked, static_cast<std::uint32_t>(played.score())};
  }
  const Round& round = std::get<AdviseOnRound>(compute.question).round;
  if (round.is_over()) return review_of(round, analyst_);
  return hint_for(round, analyst_);
}

Result<RoundView> BasicModes::answer(const ModeState& state, GetEarlierRound query) {
  const Result<Round> earlier = earlier_round(state.round, query.moves);
  if (!earlier) return fail(earlier.error());
  return view_of(*earlier);
}

bool BasicModes::has_progress(const ModeState& state) {
  const auto* const prospector = std::get_if<Prospector>(&state.career);
  return state.records().rounds > 0 || !state.round.moves().empty() ||
         (state.other_round && !state.other_round->moves().empty()) ||
         (prospector != nullptr && (prospector->purse > 0 || prospector->daily.has_progress()));
}

std::string BasicModes::summary(const ModeState& state) {
  const auto* const normal = std::get_if<Normal>(&state.career);
  return words::mode_summary(normal != nullptr ? std::optional(normal->level) : std::nullopt,
                             state.records().rounds, state.records().pebble);
}

DailyResults BasicModes::daily_results(const ModeState& state) {
  const auto* const prospector = std::get_if<Prospector>(&state.career);
  if (prospector == nullptr) return {};
  return static_cast<const DailyResults&>(prospector->daily);
}

// A save's data does not say which mode it belongs to. The record's name does, after "dig-".

Json BasicModes::save(const ModeState& state) {
  Json data = json_of(state);
  data["career"].erase("type");
  return data;
}

Result<ModeState> BasicModes::load(Json data, std::string_view record) {
  member_of(member_of(data, "career"), "type") = record.substr(record.find('-') + 1);
  return read_json<ModeState>(data);
}

}  // namespace gridbox::dig
