#include "dig/app/basic_modes.hpp"

#include <utility>

#include "dig/analyst/coach.hpp"
#include "dig/app/round_actions.hpp"

namespace gridbox::dig {
namespace {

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
    state_->record_round(effects_->today);
    return report(event_for_result());
  }

  Result<> operator()(action::NextRound next) const {
    if (state_->practice) return fail(phrase("dig.refusal.inPractice"));
    if (!round_->is_over()) return fail(phrase("dig.refusal.roundNotOver"));
    if (auto ok = state_->deal(next.seed); !ok) return ok;
    return report(EventKind::Deal);
  }

  /// An upgrade applies from the next stack on, or to the current one if it has no moves yet.
  Result<> operator()(action::BuyUpgrade buy) const {
    if (state_->practice) return fail(phrase("dig.refusal.inPractice"));
    if (prospector_ == nullptr) return fail(phrase("dig.refusal.onlyInProspector"));
    if (auto ok = prospector_->buy(buy.upgrade); !ok) return ok;
    if (!state_->has_friends_round()) prospector_->upgrade_if_not_begun(*round_);
    return report(EventKind::Purchase);
  }

  Result<> operator()(const action::StartTrial& trial) const {
    *state_ = {.career = HideMethodTrial{}, .round = trial.round};
    return {};
  }

  Result<> operator()(action::RecordHintUse /*hint*/) const {
    in_play().count_hints();
    return {};
  }

private:
  [[nodiscard]] EventKind event_for_result() const {
    const auto* const normal = std::get_if<Normal>(&state_->career);
    const bool has_levelled =
        normal != nullptr && normal->levels_gained > 0 && !state_->has_friends_round();
    if (has_levelled || round_->score() == round_->terms().total) return EventKind::Triumph;
    return round_->score() > 0 ? EventKind::Finish : EventKind::Blank;
  }

  ModeState* state_;
  BasicModes::ActionEffects* effects_;
  Round* round_;
  Prospector* prospector_;
};

}  // namespace

Result<ModeState> BasicModes::start(const host::StartParams& params) {
  ModeState state{.career = Normal{}, .round = {}};
  if (params.record == kRecords[1].name) state.career = Motherlode{};
  if (params.record == kRecords[2].name) state.career = Prospector{};
  if (auto ok = state.deal(params.seed); !ok) return fail(ok.error());
  return state;
}

Result<> BasicModes::apply(ModeState& state, const Action& action, ActionEffects& effects) {
  return std::visit(BasicModeActionHandler(state, effects), action);
}

Result<std::variant<Hint, Review>> BasicModes::answer(const ModeState& /*state*/,
                                                      const ComputeAnswer& compute) {
  const Round& round = compute.question;
  if (round.is_over()) return review_of(round, analyst_);
  return hint_for(round, analyst_);
}

Result<RoundView> BasicModes::answer(const ModeState& state, GetEarlierRound query) {
  const Result<Round> earlier = earlier_round(state.round, query.moves);
  if (!earlier) return fail(earlier.error());
  return view_of(*earlier);
}

std::optional<KeyedRound> BasicModes::exchange(ModeState& state, KeyedRound incoming) {
  state.practice.reset();
  return state.replace(std::move(incoming));
}

bool BasicModes::has_progress(const ModeState& state) {
  const auto* const prospector = std::get_if<Prospector>(&state.career);
  return !state.log.is_empty() || !state.round.moves().empty() ||
         (prospector != nullptr && (prospector->purse > 0 || prospector->daily.has_progress()));
}

Phrase BasicModes::summary(const ModeState& state) {
  const auto* const normal = std::get_if<Normal>(&state.career);
  const GameTotals totals = state.log.totals_of(kOrdinaryRound);
  if (normal == nullptr) {
    return phrase("dig.summary.rounds", {{"rounds", totals.played}, {"pebbles", totals.score}});
  }
  return phrase("dig.summary.levelAndRounds",
                {{"level", normal->level}, {"rounds", totals.played}, {"pebbles", totals.score}});
}

Phrase BasicModes::summary(const KeyedRound& keyed) {
  return phrase("dig.summary.round", {{"moves", keyed.round.moves().size()}});
}

DailyResults BasicModes::daily_results(const ModeState& state) {
  const auto* const prospector = std::get_if<Prospector>(&state.career);
  return prospector == nullptr ? DailyResults{} : prospector->daily;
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
