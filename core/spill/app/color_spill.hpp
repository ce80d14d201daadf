#pragma once

#include <functional>

#include "host/game.hpp"
#include "spill/app/actions.hpp"
#include "spill/app/board_challenges.hpp"
#include "spill/app/view.hpp"
#include "spill/migrations/migrations.hpp"

namespace gridbox::spill {

/// Asks for a sample board and the move allowances that these options would give.
struct GetOptionsPreview {
  DealOptions options;
};
BOOST_DESCRIBE_STRUCT(GetOptionsPreview, (), (options))

/// Asks for a board's shortest solution, which may take seconds. It reports each improvement as
/// progress.
struct ComputeAnswer {
  using Progress = Solution;
  Board question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))

/// Asks for the positions in which the player made a mistake, so that they can be reused as
/// puzzles.
struct GetMistakePositions {};

/// The main Color Spill game (free play, the daily board and the ladder), in the form that `Host`
/// runs.
struct ColorSpill : host::GameBase<PlayerState, GameInMode, Event> {
  static constexpr std::array kRecords{
      host::Record{.name = "spill", .migrations = migrations::kGame}};
  static constexpr bool kWantsHighScore = false;

  using Action = spill::Action;
  using Input = std::variant<Tap>;
  using Queries = mp11::mp_list<GetOptionsPreview, ComputeAnswer, GetMistakePositions>;
  using Challenges = BoardChallenges;

  static Result<PlayerState> start(const host::StartParams& params);
  static Result<std::vector<Action>> interpret(const PlayerState& player, const Input& input,
                                               ActionEffects& effects);
  static Result<> apply(PlayerState& player, const Action& action, ActionEffects& effects);
  static const Game::MoveHistory& history(const PlayerState& player) {
    return player.played().state().moves;
  }

  static View view(const PlayerState& player, Day today) { return view_of(player, today); }
  static OptionsPreview answer(const PlayerState& player, const GetOptionsPreview& preview);
  static std::vector<Board> answer(const PlayerState& player, GetMistakePositions /*get*/) {
    return player.memory.slips;
  }
  static Solution answer(const PlayerState& player, const ComputeAnswer& compute,
                         const std::function<void(const Solution&)>& on_progress);

  static std::optional<GameInMode> exchange(PlayerState& player, GameInMode attempt);
  static bool is_same(const GameInMode& wanted, const GameInMode& aside);
  static bool has_progress(const PlayerState& player);
  static bool has_progress(const GameInMode& attempt);
  static Phrase summary(const PlayerState& player);
  static Phrase summary(const GameInMode& attempt);

  static const DailyResults& daily_results(const PlayerState& player) {
    return player.progress.daily;
  }

  static std::optional<std::string> link(const PlayerState& player);
  static Result<> open_link(PlayerState& player, std::string_view query, ActionEffects& effects);
};

}  // namespace gridbox::spill
