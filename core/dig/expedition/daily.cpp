#include "dig/expedition/daily.hpp"

#include "dig/analyst/coach.hpp"
#include "dig/expedition/camp_advice.hpp"

namespace gridbox::dig::expedition {
namespace {

Result<> follow_hint(Run& run, Analyst& analyst) {
  if (run.stage == RunStage::Tally) return run.make_camp();
  if (run.is_in_camp()) {
    const CampAdvice advice = camp_advice_for(run, analyst);
    if (advice.site) return run.choose_site(*advice.site);
    return advice.choice ? run.take_tool(*advice.choice, analyst) : run.take_no_tool(analyst);
  }
  const Result<Hint> hint = hint_for(run.site.round, analyst);
  if (!hint) return fail(hint.error());
  if (auto played = run.play(hint->move); !played) return fail(played.error());
  return {};
}

}  // namespace

Run start_daily_run(Day day, Analyst& analyst) {
  Run run = Run::start(Route::of_day(day), analyst);
  run.day = day;
  run.key = hash_of({run.route.seed, day});
  return run;
}

DayResult daily_result_of(const Run& run) {
  using enum DayResult::Stage;
  DayResult result{.score = run.score, .assists = {.hints = run.hints}};
  if (run.is_begun()) result.stage = run.is_over() ? Final : Begun;
  // The later sites depend on the player's choices, so the first one identifies the puzzle.
  if (run.site_index() == 0) {
    const Site& first = run.site;
    result.puzzle =
        DayResult::puzzle_id(hash_of({hash_of_stack(first.round.stack()), first.spec.quota}));
  }
  return result;
}

Run play_run_by_hints(Run run, Analyst& analyst) {
  while (!run.is_over()) {
    if (!follow_hint(run, analyst)) break;
  }
  return run;
}

}  // namespace gridbox::dig::expedition
