#include "dig/expedition/expedition.hpp"

#include <limits>
#include <utility>

#include "dig/coach.hpp"
#include "dig/expedition/events.hpp"
#include "dig/expedition/words.hpp"
#include "dig/words.hpp"

namespace gridbox::dig::expedition {
namespace {

/// Going back in a site that is still being dug would undo digs.
Result<Site> rewound(const Run& run, std::size_t moves) {
  if (!run.site.is_over() || run.is_in_camp()) return fail(words::kNotNow);
  if (moves >= run.site.moves().size()) return fail(dig::words::kNoSuchMove);
  return run.site.rewound(moves);
}

/// An overload for each action.
class Handler {
public:
  Handler(Career& career, Expedition::Turn& turn, Analyst& analyst)
      : career_(&career), run_(&career.run), turn_(&turn), analyst_(&analyst) {}

  Result<> operator()(Move move) const {
    std::optional<Site>& practice = career_->practice;
    const int before = site().won();
    const Result<Effects> effects = practice ? practice->play(move) : run_->play(move);
    if (!effects) return fail(effects.error());
    turn_->events = events_of(site(), *effects, before);
    if (!site().is_over()) return {};
    if (practice || !run_->is_over()) return tell(Kind::Finish);
    career_->settle();
    return tell(run_->stage == Stage::Won ? Kind::Triumph : Kind::Blank);
  }

  Result<> operator()(action::Flag flag) const {
    if (auto ok = site().toggle_flag(flag.tile); !ok) return ok;
    const bool is_up = site().flags(site().layer()).has(flag.tile);
    turn_->events = {{{.kind = is_up ? Kind::Flag : Kind::Unflag, .tile = flag.tile}}};
    return {};
  }

  Result<> operator()(MakeCamp /*make*/) const {
    return career_->practice ? fail(dig::words::kInPractice) : run_->make_camp();
  }

  Result<> operator()(Take take) const {
    if (auto ok = run_->take(take.tool, take.instead_of, *analyst_); !ok) return ok;
    turn_->events = {{{.kind = Kind::Purchase}, take.tool}};
    return {};
  }

  Result<> operator()(TakeNothing /*take*/) const { return run_->take_nothing(*analyst_); }

  Result<> operator()(Go go) const {
    if (auto ok = run_->go(go.shape); !ok) return ok;
    return tell(Kind::Deal);
  }

  Result<> operator()(Begin begin) const {
    if (begin.rank > career_->open_rank()) return fail(words::kRankIsClosed);
    turn_->starts = Run::begin({.seed = begin.seed, .rank = begin.rank}, *analyst_);
    return tell(Kind::Deal);
  }

  /// A daily that is under way is taken up again, and one that is done is only shown.
  Result<> operator()(action::OpenDaily open) const {
    DailyHabit& daily = career_->daily;
    if (daily.is_done(open.today)) return fail(words::kDailyIsDone);
    if (daily.is_new(open.today)) daily.dealt = open.today;
    const Day day = daily.dealt.value_or(open.today);
    turn_->starts = Run::begin(Route::of_day(day), *analyst_);
    turn_->starts->day = day;
    return tell(Kind::Deal);
  }

  Result<> operator()(action::CountHint /*hint*/) const {
    if (!career_->practice) run_->hints = std::min(run_->hints + 1, kMostHints);
    return {};
  }

  Result<> operator()(action::Retry retry) const {
    Result<Site> earlier = rewound(*run_, retry.moves);
    if (!earlier) return fail(earlier.error());
    career_->practice = *std::move(earlier);
    return tell(Kind::Deal);
  }

  Result<> operator()(action::StopPractice /*stop*/) const {
    career_->practice.reset();
    return {};
  }

private:
  using Kind = Event::Kind;

  [[nodiscard]] Site& site() const { return career_->practice ? *career_->practice : run_->site; }

  [[nodiscard]] Result<> tell(Kind kind) const {
    turn_->events.push_back({{.kind = kind}});
    return {};
  }

  Career* career_;
  Run* run_;
  Expedition::Turn* turn_;
  Analyst* analyst_;
};

}  // namespace

Result<Career> Expedition::start(const host::Opening& opening) {
  Analyst analyst;
  return Career{.run = Run::begin(Route::for_newcomer(opening.seed), analyst)};
}

Result<> Expedition::apply(Career& career, const Action& action, Turn& turn) {
  return std::visit(Handler(career, turn, analyst_), action);
}

Run Expedition::answer(const Career& career, Pose /*pose*/) {
  if (!career.practice) return career.run;
  return {.route = career.run.route, .site = *career.practice};
}

Result<std::variant<Hint, Review, Counsel>> Expedition::answer(const Career& /*career*/,
                                                               const Consult& consult) {
  const Run& run = consult.question;
  if (run.is_in_camp()) return counsel_for(run, analyst_);
  if (run.site.is_over()) return review_of(run.site, analyst_);
  return hint_for(run.site, analyst_);
}

Result<SiteView> Expedition::answer(const Career& career, Rewind rewind) {
  const Result<Site> earlier = rewound(career.run, rewind.moves);
  if (!earlier) return fail(earlier.error());
  return dig::view_of(*earlier);
}

bool Expedition::has_progress(const Career& career) {
  return career.runs > 0 || has_progress(career.run);
}

bool Expedition::has_progress(const Run& run) {
  return !run.is_over() && (!run.visits.empty() || !run.site.moves().empty());
}

std::string Expedition::summary(const Career& career) {
  return words::career(career.runs, career.wins, summary(career.run));
}

std::string Expedition::summary(const Run& run) {
  return words::run(run.day.has_value(), run.route.rank, run.stop() + 1);
}

/// Asking for the run that is under way leaves it as it is.
std::optional<Run> Expedition::exchange(Career& career, Run run) {
  career.practice.reset();
  const bool is_fresh = !has_progress(run);
  if (is_fresh && is_same(run, career.run) && !career.run.is_over()) return std::nullopt;
  return std::exchange(career.run, std::move(run));
}

bool Expedition::is_same(const Run& wanted, const Run& aside) {
  return wanted.route == aside.route && (wanted.day == aside.day || !wanted.day);
}

std::optional<std::string> Expedition::link(const Career& career) {
  const Route& route = career.run.route;
  return "seed=" + std::to_string(route.seed) + "&rank=" + std::to_string(route.rank);
}

Result<> Expedition::open_link(Career& /*career*/, std::string_view text, Turn& turn) {
  Query query(text);
  Route route{
      .seed = query.integer<std::uint32_t>("seed", 0, std::numeric_limits<std::uint32_t>::max())};
  if (query.has("rank")) route.rank = query.integer("rank", 1, kTopRank);
  if (!query.status()) return query.status();
  Analyst analyst;
  turn.starts = Run::begin(route, analyst);
  return {};
}

}  // namespace gridbox::dig::expedition
