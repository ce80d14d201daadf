#include "dig/app/expedition_game.hpp"

#include <utility>

#include "dig/analyst/coach.hpp"
#include "dig/app/round_actions.hpp"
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

  /// If today's run is already under way, the host resumes it instead of starting this new one.
  Result<> operator()(action::OpenDaily open) const {
    DailyResults& daily = state_->daily;
    if (daily.is_done_today(open.today)) return fail(phrase("dig.refusal.dailyDone"));
    const Result<Day> day = daily.open({.today = open.today});
    if (!day) return fail(day.error());
    effects_->starts = state_->new_run(Route::of_day(*day), *analyst_);
    effects_->starts->day = *day;
    return report(EventKind::Deal);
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
  return std::visit(ExpeditionActionHandler(state, effects, analyst_), action);
}

Run ExpeditionGame::answer(const ExpeditionState& state, GetAnalystQuestion /*query*/) {
  if (!state.practice) return state.run;
  Run practice{.route = state.run.route, .site = state.run.site};
  practice.site.round = *state.practice;
  return practice;
}

Result<std::variant<Hint, Review, CampAdvice>> ExpeditionGame::answer(
    const ExpeditionState& /*state*/, const ComputeAnswer& compute) {
  const Run& run = compute.question;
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
         has_progress(state.run);
}

bool ExpeditionGame::has_progress(const Run& run) {
  return !run.is_over() && (!run.visits.empty() || !run.site.round.moves().empty());
}

Phrase ExpeditionGame::summary(const ExpeditionState& state) {
  std::int64_t wins = 0;
  for (const GameTotals& rank : state.log.totals()) wins = capped_sum(wins, rank.won);
  return phrase(
      "dig.summary.runs",
      {{"runs", state.log.played()}, {"wins", wins}, {"site", state.run.site_index() + 1}});
}

Phrase ExpeditionGame::summary(const Run& run) {
  const int site = run.site_index() + 1;
  if (run.day) return phrase("dig.summary.dailyRun", {{"site", site}});
  return phrase("dig.summary.run", {{"rank", run.route.rank}, {"site", site}});
}

/// Starting the run that is already under way does not restart it.
std::optional<Run> ExpeditionGame::exchange(ExpeditionState& state, Run run) {
  state.practice.reset();
  const bool is_fresh = !has_progress(run);
  if (is_fresh && is_same(run, state.run) && !state.run.is_over()) return std::nullopt;
  return std::exchange(state.run, std::move(run));
}

bool ExpeditionGame::is_same(const Run& wanted, const Run& aside) {
  return wanted.route == aside.route && (wanted.day == aside.day || !wanted.day);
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
