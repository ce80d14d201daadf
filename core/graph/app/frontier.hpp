#pragma once

#include "graph/app/hosted_mode.hpp"
#include "graph/frontier/replayed_run.hpp"
#include "graph/frontier/view.hpp"

namespace gridbox::graph {
namespace action {

/// Starts a run on the map of a seed.
struct NewRun {
  std::uint32_t seed = 0;
  bool is_calm = false;
};
BOOST_DESCRIBE_STRUCT(NewRun, (), (seed, is_calm))

}  // namespace action

/// Frontier, as the host runs it.
struct FrontierMode : HostedModeBase<Frontier, FrontierSession, action::NewRun, action::OpenDaily,
                                     action::TakeGrant, action::ShowReplayFrame, action::ShowRescue,
                                     action::Answer<RescuePlan>> {
  static constexpr std::array kRecords{
      host::Record{.name = "graph-frontier", .migrations = migrations::kFrontier}};

  using Queries = mp11::mp_push_back<HostedModeBase::Queries, ComputeAnswer<RescueQuestion>>;

  static Result<Frontier> start(const host::StartParams& params) {
    return started_at({.attempt = Frontier{}.new_run({.seed = params.seed})}, params);
  }

  static Result<> apply(Frontier& frontier, const Action& action, ActionEffects& effects) {
    const host::Overloaded handler{
        [&](const auto& other) { return apply_to_session(frontier, other, effects); },
        [&](const action::Answer<RescuePlan>& it) {
          return apply_to_session(frontier, it.answer, effects);
        },
        [&](const action::NewRun& run) {
          return start_run(frontier, {.seed = run.seed, .is_calm = run.is_calm}, effects);
        },
        [&](const action::OpenDaily& asked) {
          return start_daily(frontier, asked.today, effects);
        }};
    const bool was_lost = frontier.attempt.run.lost_beacon().has_value();
    Result<> result = std::visit(handler, action);
    if (result) frontier.record_result(was_lost, effects.today);
    return result;
  }

  static FrontierView view(const Frontier& frontier, Day today) {
    return frontier_view(frontier, today);
  }

  using HostedModeBase::answer;
  static RescuePlan answer(const Frontier& /*frontier*/, const ComputeAnswer<RescueQuestion>& job) {
    return find_rescue(job.question);
  }

  static bool is_same(const FrontierSession& wanted, const FrontierSession& aside) {
    return wanted.run.terms == aside.run.terms && wanted.run.map.terrain == aside.run.map.terrain;
  }

  static bool has_progress(const Frontier& frontier) {
    return frontier.attempt.has_edits() || frontier.records != FrontierRecords{} ||
           frontier.daily.has_progress();
  }

  static bool has_progress(const FrontierSession& it) {
    return it.has_edits() && !it.run.lost_beacon();
  }
  /// A calm run cannot end, so it is a world that the player has built and not a game.
  static bool may_drop(const FrontierSession& it) { return !it.run.terms.is_calm; }

  static Phrase summary(const Frontier& frontier) { return summary(frontier.attempt); }

  static Phrase summary(const FrontierSession& session) {
    return phrase("graph.summary.frontier",
                  {{"minutes", session.run.tick / 60}, {"score", session.run.score()}});
  }

  static std::optional<std::string> link(const Frontier& frontier) {
    const FrontierRun& run = frontier.attempt.run;
    if (!run.has_generated_map()) return std::nullopt;
    return "seed=" + std::to_string(run.terms.seed) + (run.terms.is_calm ? "&calm=1" : "");
  }

  /// A query without a seed, such as one that a tracker added, is ignored.
  static Result<> open_link(Frontier& frontier, std::string_view text, ActionEffects& effects) {
    QueryString query(text);
    if (!query.has("seed")) return {};
    const RunOptions options{.seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX),
                             .is_calm = query.has("calm") && query.integer("calm", 0, 1) == 1};
    return query.status() ? start_run(frontier, options, effects) : query.status();
  }

  /// A challenge names a map by its seed. A calm run has no end, so it has no challenges.
  struct Challenges : host::ChallengeRulesBase {
    static constexpr bool kWantsHighScore = true;
    static constexpr std::size_t kLinkLimit = host::kRunLinkLimit;

    static std::optional<std::string> puzzle_in_play(const Frontier& frontier);
    static std::optional<host::FinishedGame> finished_game(const Frontier& frontier);
    /// A friend plays today's daily map as their own daily run, unless they have done that already.
    static Result<> open(Frontier& frontier, std::string_view puzzle, ActionEffects& effects);
    static Phrase describe(std::string_view puzzle, host::Score score);
    static Result<ReplayedRun> replay(std::string_view puzzle, std::string_view moves);
  };

private:
  /// Starts a run, unless the same run is already under way.
  static Result<> start_run(const Frontier& frontier, const RunOptions& options,
                            ActionEffects& effects) {
    FrontierSession next = frontier.new_run(options);
    const bool is_under_way =
        is_same(next, frontier.attempt) && !frontier.attempt.run.lost_beacon();
    if (!is_under_way) effects.starts = std::move(next);
    return {};
  }

  /// Starts today's daily map. The maps of other days cannot be played.
  static Result<> start_daily(Frontier& frontier, Day today, ActionEffects& effects) {
    const Result<Day> day = frontier.daily.open({.today = today});
    if (!day) return fail(day.error());
    return start_run(frontier, RunOptions::of_day(*day), effects);
  }
};

}  // namespace gridbox::graph
