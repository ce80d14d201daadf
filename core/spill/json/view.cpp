#include "spill/json/view.hpp"

#include "spill/coach/ladder.hpp"
#include "spill/coach/reason.hpp"
#include "spill/game/link.hpp"
#include "spill/json/values.hpp"

namespace gridbox::spill::json {
namespace {

constexpr Names<Status, 3> kStatusNames{{"playing", "won", "lost"}};
constexpr Names<Outlook, 3> kOutlookNames{{"inReach", "gone", "unproved"}};
constexpr Names<Medal, 3> kMedalNames{{"none", "solved", "unaided"}};

Json par_of(const Game& game) {
  const std::optional<Solution>& par = game.state().par;
  if (!par) return nullptr;
  return {{"moves", par->length()}, {"proven", par->optimal()}};
}

Json advice_of(const Game& game, Color move) {
  const Advice advice = explain(game.shown(), move);
  return {{"color", advice.color},
          {"reason", kReasonNames.of(advice.reason)},
          {"setsUp", advice.set_up}};
}

Json hint_of(const Game& game) {
  const std::optional<Solution> hint = game.hint();
  if (!hint) return game.state().wants_hint ? Json("pending") : Json();
  Json view = advice_of(game, hint->moves.front());
  view["movesToGo"] = hint->length();
  view["proven"] = hint->optimal();
  view["tooLate"] = hint->lower_bound > game.moves_left().value_or(kMaxMoves);
  return view;
}

Json outlook_of(const Game& game, std::optional<int> moves) {
  if (!moves) return nullptr;
  const std::optional<Outlook> outlook = game.outlook(*moves);
  return outlook ? kOutlookNames.of(*outlook) : "pending";
}

Json live_of(const Game& game) {
  const Game::State& state = game.state();
  if (!state.par || game.status() != Status::Playing) return nullptr;
  return {{"par", outlook_of(game, state.par->length())},
          {"win", outlook_of(game, state.challenge.limit)}};
}

Json review_of(const Game& game) {
  const Game::State& state = game.state();
  const std::optional<Review>& review = game.review();
  if (!review || !state.review_step) return nullptr;
  const int step = *state.review_step;
  const int moves = static_cast<int>(state.moves.size());

  Json verdicts = Json::array();
  for (int move = 0; move < moves; ++move) {
    verdicts.push_back(kVerdictNames.of(review->verdict(move)));
  }
  const std::optional<Color> better = step < moves ? review->better(step) : std::nullopt;
  return {{"step", step},
          {"moves", state.moves},
          {"verdicts", verdicts},
          {"better", better ? advice_of(game, *better) : Json()},
          {"isDone", !review->question()}};
}

Json solution_of(const Game& game) {
  const Game::State& state = game.state();
  if (!state.solution_step || !state.par) return nullptr;
  return {{"step", *state.solution_step}, {"moves", state.par->moves}};
}

/// A link waits for the limit that it has to carry.
Json link_of(const Challenge& challenge) {
  return challenge.limit || challenge.level == Level::Zen ? Json(to_query(challenge)) : Json();
}

Json game_of(const Game& game) {
  const Game::State& state = game.state();
  const Challenge& challenge = state.challenge;
  const Flood flood = game.shown();
  Json gains = Json::array();
  for (int color = 0; color < challenge.shape.colors; ++color) {
    gains.push_back(flood.gain(static_cast<Color>(color)));
  }
  return {{"options", write(Options{.shape = challenge.shape, .level = challenge.level})},
          {"seed", challenge.seed},
          {"status", kStatusNames.of(game.status())},
          {"color", flood.color()},
          {"owned", flood.owned()},
          {"gains", gains},
          {"moves", state.moves.size()},
          {"limit", or_null(challenge.limit)},
          {"movesLeft", or_null(game.moves_left())},
          {"canRedo", !state.undone.empty() && game.status() == Status::Playing},
          {"par", par_of(game)},
          {"hint", hint_of(game)},
          {"solution", solution_of(game)},
          {"review", review_of(game)},
          {"isOwnBoard", challenge.is_own_board()},
          {"help", write(state.help)},
          {"link", link_of(challenge)}};
}

Json daily_of(const DailyHabit& daily, Day today) {
  return {{"dealt", or_null(daily.dealt)},
          {"isDone", daily.is_done(today)},
          {"streak", daily.streak_on(today)},
          {"bestStreak", daily.streak.best}};
}

Json ladder_of(const Session& session) {
  const Climb& climb = session.climb;
  Json rungs = Json::array();
  for (int rung = 0; rung < std::ssize(climb.medals); ++rung) {
    rungs.push_back({{"medal", kMedalNames.of(climb.medals[rung])},
                     {"isOpen", climb.is_open(rung)},
                     {"lines", ladder()[rung].lines}});
  }
  return {
      {"rung", session.rung}, {"next", or_null(climb.next_after(session.rung))}, {"rungs", rungs}};
}

}  // namespace

Json view_of(const Session& session, Day today) {
  const Game& game = session.played();
  return {{"options", write(session.options)},
          {"look", write(session.look)},
          {"taught", session.taught},
          {"mode", kModeNames.of(session.mode)},
          {"hasOwnGame", session.mode == Mode::Free && session.own_game.has_value()},
          {"game", game_of(game)},
          {"live", session.look.live_coach ? live_of(game) : Json()},
          {"daily", daily_of(session.daily, today)},
          {"ladder", ladder_of(session)},
          {"records", write(session.records)},
          {"question", write(session.question())}};
}

Json preview_of(const Shape& shape) {
  Json slack;
  for (const Level level : kLevelNames.values()) {
    slack[std::string(kLevelNames.of(level))] = or_null(slack_share(level, shape));
  }
  return {{"slack", slack},
          {"presetSides", kPresetSides},
          {"sideRange", {kMinDealSide, kMaxDealSide}},
          {"colorRange", {kMinDealColors, kMaxDealColors}}};
}

}  // namespace gridbox::spill::json
