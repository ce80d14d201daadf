#pragma once

#include "dig/analyst/analyst.hpp"
#include "dig/app/basic_challenges.hpp"
#include "dig/app/basic_modes_view.hpp"
#include "dig/app/requests.hpp"
#include "dig/migrations/migrations.hpp"
#include "host/game.hpp"

namespace gridbox::dig {

namespace action {

/// Deals the next stack. The current round must be over.
struct NextRound {
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(NextRound, (), (seed))

struct BuyUpgrade {
  Upgrade upgrade = Upgrade::Digs;
};
BOOST_DESCRIBE_STRUCT(BuyUpgrade, (), (upgrade))

/// Plays a stack that a hide method in the workshop made.
struct StartTrial {
  Round round;
};
BOOST_DESCRIBE_STRUCT(StartTrial, (), (round))

}  // namespace action

/// Asks the analyst for a hint, or for a review if the round is over.
struct ComputeAnswer {
  Round question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))

/// Normal, Motherlode and Prospector, as a game for the host. Each mode has its own saved record.
struct BasicModes : host::GameBase<ModeState, KeyedRound, Event> {
  static constexpr std::array kRecords{
      host::Record{.name = "dig-normal", .migrations = migrations::kNormalAndMotherlode},
      host::Record{.name = "dig-motherlode", .migrations = migrations::kNormalAndMotherlode},
      host::Record{.name = "dig-prospector", .migrations = migrations::kProspector}};
  /// There is no undo, because a dig reveals what a tile held.
  static constexpr std::size_t kUndoDepth = 0;
  static constexpr bool kWantsHighScore = true;

  using Action = std::variant<Move, action::ToggleFlag, action::NextRound, action::BuyUpgrade,
                              action::StartTrial, action::RecordHintUse, action::StartPractice,
                              action::StopPractice>;
  using Queries = mp11::mp_list<GetAnalystQuestion, ComputeAnswer, GetEarlierRound>;
  using Challenges = BasicChallenges;

  static Result<ModeState> start(const host::StartParams& params);
  static Result<> apply(ModeState& state, const Action& action, ActionEffects& effects);
  static BasicModeScreenView view(const ModeState& state, Day /*today*/) { return view_of(state); }

  static Round answer(const ModeState& state, GetAnalystQuestion /*query*/) {
    return state.in_play();
  }
  Result<std::variant<Hint, Review>> answer(const ModeState& state, const ComputeAnswer& compute);
  static Result<RoundView> answer(const ModeState& state, GetEarlierRound query);

  static std::optional<KeyedRound> exchange(ModeState& state, KeyedRound incoming);
  static bool is_same(const KeyedRound& wanted, const KeyedRound& aside) {
    return wanted.key == aside.key;
  }

  static bool has_progress(const ModeState& state);
  static bool has_progress(const KeyedRound& keyed) {
    return !keyed.round.moves().empty() && !keyed.round.is_over();
  }
  static Phrase summary(const ModeState& state);
  static Phrase summary(const KeyedRound& keyed);

  /// Returns the results of Prospector's former daily puzzle, which Today still shows.
  static DailyResults daily_results(const ModeState& state);

  static Json save(const ModeState& state);
  static Result<ModeState> load(Json data, std::string_view record);

  /// These modes have no links apart from challenges.
  static std::optional<std::string> link(const ModeState& /*state*/) { return std::nullopt; }
  static Result<> open_link(ModeState& /*state*/, std::string_view /*query*/,
                            ActionEffects& /*effects*/) {
    return {};
  }

private:
  Analyst analyst_;
};

}  // namespace gridbox::dig
