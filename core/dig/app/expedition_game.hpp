#pragma once

#include "dig/app/expedition_view.hpp"
#include "dig/app/requests.hpp"
#include "dig/app/run_challenges.hpp"
#include "dig/expedition/camp_advice.hpp"
#include "dig/migrations/migrations.hpp"
#include "host/game.hpp"

namespace gridbox::dig::expedition {

/// Goes on from a finished site to the camp, where tools are on offer.
struct MakeCamp {};

struct TakeTool : ToolChoice {};
BOOST_DESCRIBE_STRUCT(ToolChoice, (), (tool, instead_of))
BOOST_DESCRIBE_STRUCT(TakeTool, (ToolChoice), ())

struct TakeNoTool {};

struct ChooseSite {
  SiteKind kind = SiteKind::Wide;
};
BOOST_DESCRIBE_STRUCT(ChooseSite, (), (kind))

/// Starts a new run. The player must have unlocked its rank, its variant and its kit.
struct StartRun {
  std::uint32_t seed = 0;
  int rank = 1;
  std::optional<RunVariant> variant = std::nullopt;
  std::optional<Kit> kit = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(StartRun, (), (seed, rank, variant, kit))
inline void validate(const StartRun& start, Validator& validator) {
  validator.range(1, kTopRank, start.rank);
}

/// Opens the daily puzzle of a date. The ordinary run waits meanwhile.
struct OpenDaily : DailyPuzzleRequest {};
BOOST_DESCRIBE_STRUCT(OpenDaily, (DailyPuzzleRequest), ())

/// Goes back from the daily puzzle to the ordinary run.
struct LeaveDaily {};

/// What the analyst scored in a day's run.
struct DailyScore : AskDailyScore {
  std::uint32_t score = 0;
};
BOOST_DESCRIBE_STRUCT(DailyScore, (AskDailyScore), (score))

/// Delivers the analyst's answer to the question in the view.
struct Answer {
  DailyScore answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (answer))

/// Puts a question to the analyst. A run asks for a hint, for advice in camp, or for a review of a
/// site that is over.
using AnalystQuestion = std::variant<Run, AskDailyScore>;
struct ComputeAnswer {
  AnalystQuestion question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))
BOOST_DESCRIBE_STRUCT(CampAdvice, (), (choice, site, reason))

/// Expedition, as a game for the host.
class ExpeditionGame : public host::GameBase<ExpeditionState, Run, Event> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "dig-expedition", .migrations = migrations::kExpedition}};
  /// There is no undo, because a dig reveals what a tile held.
  static constexpr std::size_t kUndoDepth = 0;
  static constexpr bool kWantsHighScore = true;

  using Action = std::variant<Move, action::ToggleFlag, MakeCamp, TakeTool, TakeNoTool, ChooseSite,
                              StartRun, OpenDaily, LeaveDaily, Answer, action::RecordHintUse,
                              action::StartPractice, action::StopPractice>;
  using Queries = mp11::mp_list<GetAnalystQuestion, ComputeAnswer, GetEarlierRound>;
  using Challenges = RunChallenges;

  static Result<ExpeditionState> start(const host::StartParams& params);
  Result<> apply(ExpeditionState& state, const Action& action, ActionEffects& effects);
  static ExpeditionView view(const ExpeditionState& state, Day today) {
    return view_of(state, today);
  }

  static AnalystQuestion answer(const ExpeditionState& state, GetAnalystQuestion query);
  Result<std::variant<Hint, Review, CampAdvice, DailyScore>> answer(const ExpeditionState& state,
                                                                    const ComputeAnswer& compute);
  static Result<RoundView> answer(const ExpeditionState& state, GetEarlierRound query);

  static bool has_progress(const ExpeditionState& state);
  static bool has_progress(const Run& run);
  static Phrase summary(const ExpeditionState& state);
  static Phrase summary(const Run& run);

  static DailyResults daily_results(const ExpeditionState& state) { return state.daily; }

  static std::optional<Run> exchange(ExpeditionState& state, Run run);
  static bool is_same(const Run& wanted, const Run& aside);

  /// A link holds only the route, so it starts the same run from its first site.
  static std::optional<std::string> link(const ExpeditionState& state);
  static Result<> open_link(ExpeditionState& state, std::string_view text, ActionEffects& effects);

private:
  Analyst analyst_;
};

}  // namespace gridbox::dig::expedition
