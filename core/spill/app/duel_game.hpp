#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "host/game.hpp"
#include "spill/app/actions.hpp"
#include "spill/app/duel_challenges.hpp"
#include "spill/app/duel_questions.hpp"

namespace gridbox::spill::duel {

/// Starts a game, in which the near player moves first.
struct StartMatch {
  MatchSetup setup;
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(StartMatch, (), (setup, seed))

/// Starts another game against the same opponent. The other player moves first, except by link.
struct Rematch {
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(Rematch, (), (seed))

/// Undoes the last move that was made on this device, and the computer's reply to it.
struct TakeBack {};

/// Puts a game on screen. `index` is its place in the reply to `ListMatches`.
struct OpenMatch {
  std::uint32_t index = 0;
};
BOOST_DESCRIBE_STRUCT(OpenMatch, (), (index))

struct DeleteMatch : OpenMatch {};
BOOST_DESCRIBE_STRUCT(DeleteMatch, (OpenMatch), ())

/// Records that the link with the player's move has been passed on.
struct MarkSent {};

/// Accepts a link that changes earlier moves, as a second game beside the first.
struct KeepChangedLink {
  std::string query;
};
BOOST_DESCRIBE_STRUCT(KeepChangedLink, (), (query))

struct ComputeAnswer {
  DuelQuestion question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))

/// Delivers the answer to the view's question.
struct Answer : ComputeAnswer {
  DuelAnswer answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (ComputeAnswer), (answer))

struct ListMatches {};

/// Asks for the query string of the link that sends the game on screen to the friend.
struct GetMoveLink {
  std::string nickname;
};
BOOST_DESCRIBE_STRUCT(GetMoveLink, (), (nickname))

/// Something happened in the game that has a sound.
struct Played {
  Event event = Event::Dealt;
};
BOOST_DESCRIBE_STRUCT(Played, (), (event))

struct LinkOpened : LinkComparison {
  std::string query;
};
BOOST_DESCRIBE_STRUCT(LinkComparison, (), (is_older, unknown_own_moves, changed_move))
BOOST_DESCRIBE_STRUCT(LinkOpened, (LinkComparison), (query))

/// The game on screen.
struct MatchView : MatchSummary {
  PositionView position = {};  ///< In a review, it is the position of the review's step.
  int move_count = 0;
  bool can_pick = false;
  bool can_take_back = false;
  bool is_helped = false;
  std::optional<Color> hint = std::nullopt;
  bool is_review_open = false;  ///< The review itself follows when it has been computed.
  std::optional<DuelReviewView> review = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(MatchView, (MatchSummary),
                      (position, move_count, can_pick, can_take_back, is_helped, hint,
                       is_review_open, review))

struct DuelView : BestOutcomes {
  std::optional<MatchView> match = std::nullopt;
  MatchSetup next_setup = {};  ///< What the form for a new game starts with.
  std::optional<DuelQuestion> question = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(DuelView, (BestOutcomes), (match, next_setup, question))

/// The hint and the review of one position. They are quick to compute again, so they are not saved.
struct Coaching {
  MoveList game = {};
  bool wants_hint = false;
  std::optional<Color> hint = std::nullopt;
  bool is_review_open = false;
  std::vector<Evaluation> evaluations = {};
  std::optional<int> review_step = std::nullopt;  ///< If it is empty, the turning move is shown.
};

/// Duel, in the form that `Host` runs. Every game stays in its list, so none is ever set aside.
class DuelGame : public host::GameBase<MatchList, Match, std::variant<Played, LinkOpened>> {
public:
  static constexpr std::array kRecords{host::Record{.name = "spill-duel"}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action = std::variant<StartMatch, Rematch, OpenMatch, DeleteMatch, KeepChangedLink,
                              action::Pick, TakeBack, action::AskHint, MarkSent, action::OpenReview,
                              action::ShowReview, action::ShowGame, Answer>;
  using Queries = mp11::mp_list<ComputeAnswer, ListMatches, GetMoveLink>;
  using Challenges = DuelChallenges;

  Result<> apply(MatchList& list, const Action& action, ActionEffects& effects);
  [[nodiscard]] DuelView view(const MatchList& list, Day today) const;

  static DuelAnswer answer(const MatchList& /*list*/, const ComputeAnswer& compute) {
    return compute_answer(compute.question);
  }
  static std::vector<MatchSummary> answer(const MatchList& list, ListMatches query);
  static std::string answer(const MatchList& list, const GetMoveLink& query);

  static std::optional<Match> exchange(MatchList& list, Match match) {
    list.add_match(std::move(match));
    return std::nullopt;
  }
  static bool has_progress(const MatchList& list);
  static bool has_progress(const Match& match);
  static Phrase summary(const MatchList& list);
  static Phrase summary(const Match& match);

  static std::optional<std::string> link(const MatchList& /*list*/) { return std::nullopt; }
  static Result<> open_link(MatchList& list, std::string_view query, ActionEffects& effects);

private:
  /// Returns the coaching for the game's present position, which is empty if none was asked for.
  [[nodiscard]] Coaching coaching_for(const Match& match) const;

  Coaching coaching_;
};

}  // namespace gridbox::spill::duel
