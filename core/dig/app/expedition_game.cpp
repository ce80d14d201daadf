#include "dig/app/expedition_game.hpp"

#include <utility>

#include "dig/analyst/coach.hpp"
#include "dig/app/round_actions.hpp"
#include "dig/expedition/daily.hpp"
#include "dig/expedition/site_plan.hpp"
#include "dig/modes/mode_rules.hpp"

namespace gridbox::dig::expedition {
namespace {

/// Applies Expedition's actions. It has an overload for each.
class ExpeditionActionHandler : public RoundActionHandler {
public:
  ExpeditionActionHandler(ExpeditionState& state, ExpeditionGame::ActionEffects& effects,
                          Analyst& analyst)
      : RoundActionHandler(state.run.site.round, state.practice, effects.events),
        state_(&state),
        run_(&state.run),
        effects_(&effects),
        analyst_(&analyst) {}

  using RoundActionHandler::operator();

  Result<> operator()(Move move) const {
    const Result<> ok = report(state_->practice ? in_play().play(move) : run_->play(move));
    if (ok && !state_->practice) state_->record_move(effects_->today);
    if (!ok || !in_play().is_over()) return ok;
    if (!state_->practice && !run_->new_treasures.empty()) {
      effects_->events.push_back({.kind = EventKind::Treasure});
    }
    if (state_->practice || !run_->is_over()) return report(EventKind::Finish);
    return report(run_->stage == RunStage::Won ? EventKind::Triumph : EventKind::Blank);
  }

  Result<> operator()(MakeCamp /*make*/) const {
    return state_->practice ? fail(phrase("dig.refusal.inPractice")) : run_->make_camp();
  }

  Result<> operator()(TakeTool take) const {
    if (auto ok = run_->take_tool(take, *analyst_); !ok) return ok;
    effects_->events = {{.kind = EventKind::Purchase, .tool = take.tool}};
    return {};
  }

  Result<> operator()(TakeNoTool /*take*/) const { return run_->take_no_tool(*analyst_); }

  Result<> operator()(ChooseSite choose) const {
    if (auto ok = run_->choose_site(choose.kind); !ok) return ok;
    return report(EventKind::Deal);
  }

  Result<> operator()(StartRun start) const {
    if (start.rank > state_->highest_open_rank()) return fail(phrase("dig.refusal.rankLocked"));
    const Museum& museum = state_->museum;
    const Route route{.seed = start.seed,
                      .rank = start.rank,
                      .variant = start.variant.value_or(RunVariant::Standard),
                      .kit = start.kit.value_or(Kit::None),
                      .locked = museum.locked_tools()};
    if (!museum.allows(route.variant) || !museum.allows(route.kit)) {
      return fail(phrase("dig.refusal.needsTreasure"));
    }
    effects_->starts = state_->new_run(route, *analyst_);
    return report(EventKind::Deal);
  }

  Result<> operator()(OpenDaily open) const {
    const Result<Day> day = state_->daily.open(open);
    if (!day) return fail(day.error());
    state_->practice.reset();
    const Run* const dealt = state_->daily_run();
    if (dealt != nullptr && dealt->day == *day) {
      state_->show_daily(true);
    } else {
      effects_->starts = start_daily_run(*day, *analyst_);
      state_->daily.record(*day, daily_result_of(*effects_->starts), open.today);
    }
    return report(EventKind::Deal);
  }

  Result<> operator()(LeaveDaily /*leave*/) const {
    state_->practice.reset();
    state_->show_daily(false);
    return {};
  }

  Result<> operator()(const Answer& given) const {
    state_->daily.record(given.answer.day, {.expert = given.answer.score}, effects_->today);
    return {};
  }

  Result<> operator()(action::RecordHintUse /*hint*/) const {
    if (!state_->practice) run_->hints = std::min(run_->hints + 1, kMostHints);
    return {};
  }

private:
  ExpeditionState* state_;
  Run* run_;
  ExpeditionGame::ActionEffects* effects_;
  Analyst* analyst_;
};

}  // namespace

Result<ExpeditionState> ExpeditionGame::start(const host::StartParams& params) {
  Analyst analyst;
  ExpeditionState state;
  state.run = state.new_run(
      {.seed = seed_for_newcomer(params.seed), .locked = state.museum.locked_tools()}, analyst);
  return state;
}

Result<> ExpeditionGame::apply(ExpeditionState& state, const Action& action,
                               ActionEffects& effects) {
  const bool starts_practice = std::holds_alternative<action::StartPractice>(action);
  if (starts_practice && state.run.is_in_camp()) return fail(phrase("dig.refusal.notNow"));
  if (auto ok = std::visit(ExpeditionActionHandler(state, effects, analyst_), action); !ok) {
    return ok;
  }
  state.daily.record(state.run.day, daily_result_of(state.run), effects.today);
  return {};
}

AnalystQuestion ExpeditionGame::answer(const ExpeditionState& state, GetAnalystQuestion /*query*/) {
  if (!state.practice) return state.run;
  Run practice{.route = state.run.route, .site = state.run.site};
  practice.site.round = *state.practice;
  return practice;
}

Result<std::variant<Hint, Review, CampAdvice, DailyScore>> ExpeditionGame::answer(
    const ExpeditionState& /*state*/, const ComputeAnswer& compute) {
  if (const auto* const asked = std::get_if<AskDailyScore>(&compute.question)) {
    const Run played = play_run_by_hints(start_daily_run(asked->day, analyst_), analyst_);
    return DailyScore{*asked, static_cast<std::uint32_t>(played.score)};
  }
  const Run& run = std::get<Run>(compute.question);
  if (run.is_in_camp()) return camp_advice_for(run, analyst_);
  if (run.site.round.is_over()) return review_of(run.site.round, analyst_);
  return hint_for(run.site.round, analyst_);
}

Result<RoundView> ExpeditionGame::answer(const ExpeditionState& state, GetEarlierRound query) {
  const Result<Round> earlier = earlier_round(state.run.site.round, query.moves);
  if (!earlier) return fail(earlier.error());
  return dig::view_of(*earlier);
}

bool ExpeditionGame::has_progress(const ExpeditionState& state) {
  return !state.log.is_empty() || state.museum.count() > 0 || state.daily.has_progress() ||
         state.earlier_daily.has_progress() || has_progress(state.run) ||
         (state.other_run && has_progress(*state.other_run));
}

bool ExpeditionGame::has_progress(const Run& run) { return run.is_begun() && !run.is_over(); }

Phrase ExpeditionGame::summary(const ExpeditionState& state) {
  std::int64_t wins = 0;
  for (const GameTotals& rank : state.log.totals()) wins = capped_sum(wins, rank.won);
  return phrase(
      "dig.summary.runs",
      {{"runs", state.log.played()}, {"wins", wins}, {"site", state.run.site_index() + 1}});
}

Phrase ExpeditionGame::summary(const Run& run) {
  const int site = run.site_index() + 1;
  if (run.day) return phrase("dig.summary.dailyRun", {{"date", date_of(*run.day)}, {"site", site}});
  return phrase("dig.summary.run", {{"rank", run.route.rank}, {"site", site}});
}

/// Starting the run that is already under way does not restart it.
std::optional<Run> ExpeditionGame::exchange(ExpeditionState& state, Run run) {
  state.practice.reset();
  const bool is_daily = run.day.has_value();
  state.show_daily(is_daily);
  if (!has_progress(run) && is_same(run, state.run) && !state.run.is_over()) return std::nullopt;
  std::optional<Run> displaced = state.replace(std::move(run));
  state.show_daily(is_daily);
  return displaced;
}

bool ExpeditionGame::is_same(const Run& wanted, const Run& aside) {
  return wanted.route == aside.route && wanted.day == aside.day;
}

std::optional<std::string> ExpeditionGame::link(const ExpeditionState& state) {
  return state.run.route.to_query();
}

Result<> ExpeditionGame::open_link(ExpeditionState& state, std::string_view text,
                                   ActionEffects& effects) {
  const Result<Route> route = Route::from_query(text);
  if (!route) return fail(route.error());
  Analyst analyst;
  effects.starts = state.new_run(*route, analyst);
  return {};
}

}  // namespace gridbox::dig::expedition
