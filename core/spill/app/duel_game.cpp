#include "spill/app/duel_game.hpp"

#include <algorithm>

#include "spill/duel/link.hpp"
#include "spill/duel/review.hpp"

namespace gridbox::spill::duel {
namespace {

using Effects = DuelGame::ActionEffects;

Result<> start_match(Match match, Effects& effects) {
  match.day = effects.today;
  effects.starts = std::move(match);
  effects.events.emplace_back(Played{Event::Dealt});
  return {};
}

// These actions change the list of games.

Result<> change_list(MatchList& /*list*/, const StartMatch& start, Effects& effects) {
  return start_match(new_match(start.setup, Side::First, start.seed), effects);
}

Result<> change_list(MatchList& list, OpenMatch open, Effects& /*effects*/) {
  if (open.index >= list.matches.size()) return fail(phrase("duel.refusal.noGame"));
  list.open(open.index);
  return {};
}

Result<> change_list(MatchList& list, DeleteMatch deletion, Effects& /*effects*/) {
  if (deletion.index >= list.matches.size()) return fail(phrase("duel.refusal.noGame"));
  list.matches.erase(list.matches.begin() + deletion.index);
  return {};
}

Result<> change_list(MatchList& list, const KeepChangedLink& keep, Effects& effects) {
  Result<Match> linked = read_link(keep.query);
  if (!linked) return fail(linked.error());
  if (!list.matches.empty() && list.matches.front().is_same_game(*linked)) {
    linked->near_side = list.matches.front().near_side;
  }
  return start_match(*std::move(linked), effects);
}

/// The game on screen, with all that an action on it may change.
struct Table {
  Match& match;
  Coaching& coaching;
  BestOutcomes& outcomes;
  Effects& effects;
};

Result<> play_move(Table table, Color color) {
  Match& match = table.match;
  Position position = match.game.position();
  if (!position.can_pick(color)) return fail(phrase("duel.refusal.colorInUse"));
  const bool has_taken = position.play(color) > 0;
  match.game.moves.push_back(color);
  match.day = table.effects.today;
  table.effects.events.emplace_back(Played{has_taken ? Event::Flooded : Event::TookNothing});
  if (!position.is_over()) return {};

  const Outcome outcome = outcome_for(match.near_side, position.lead());
  const bool is_defeat = outcome == Outcome::Lost && match.opponent != Opponent::SameDevice;
  table.effects.events.emplace_back(Played{is_defeat ? Event::Lost : Event::Won});
  if (match.opponent == Opponent::Computer && !match.is_helped()) {
    table.outcomes.add(match.strength, outcome);
  }
  return {};
}

Result<> check_turn(const Match& match) {
  const Position position = match.game.position();
  if (position.is_over()) return fail(phrase("duel.refusal.over"));
  if (!match.is_played_here(position.to_move())) return fail(phrase("duel.refusal.notYourTurn"));
  return {};
}

bool is_computers_turn(const Match& match) {
  const Position position = match.game.position();
  return match.opponent == Opponent::Computer && !position.is_over() &&
         !match.is_played_here(position.to_move());
}

std::optional<DuelQuestion> question_about(const Match& match, const Coaching& coaching) {
  const std::uint32_t luck = match.luck();
  if (is_computers_turn(match)) {
    return WhichMove{.game = match.game, .strength = match.strength, .luck = luck};
  }
  if (coaching.wants_hint && !coaching.hint) return WhichMove{.game = match.game, .luck = luck};
  if (coaching.is_review_open && coaching.evaluations.empty()) return WhoWasWinning{match.game};
  return std::nullopt;
}

// These actions need a game on screen.

Result<> act(Table table, Rematch rematch) {
  const Match& last = table.match;
  const Side near_side = last.opponent == Opponent::ByLink ? Side::First : other(last.near_side);
  Match match = new_match(last.setup(), near_side, rematch.seed);
  match.friend_name = last.friend_name;
  return start_match(std::move(match), table.effects);
}

Result<> act(Table table, action::Pick pick) {
  if (const auto turn = check_turn(table.match); !turn) return std::unexpected(turn.error());
  return play_move(table, pick.color);
}

Result<> act(Table table, TakeBack /*take_back*/) {
  Match& match = table.match;
  const std::optional<int> kept = match.moves_after_undo();
  if (!kept) return fail(phrase("duel.refusal.noUndo"));
  match.game.moves.resize(*kept);
  if (match.opponent == Opponent::Computer) match.undos = std::min(match.undos + 1, kMaxHelp);
  table.effects.events.emplace_back(Played{Event::WentBack});
  return {};
}

Result<> act(Table table, action::AskHint /*ask*/) {
  Match& match = table.match;
  if (match.opponent != Opponent::Computer) return fail(phrase("duel.refusal.noHints"));
  if (auto ok = check_turn(match); !ok) return ok;
  if (!std::exchange(table.coaching.wants_hint, true)) {
    match.hints = std::min(match.hints + 1, kMaxHelp);
  }
  return {};
}

Result<> act(Table table, MarkSent /*mark*/) {
  if (table.match.has_unsent_move()) table.match.shared_moves = table.match.move_count();
  return {};
}

Result<> act(Table table, action::OpenReview /*open*/) {
  if (!table.match.game.position().is_over()) return fail(phrase("duel.refusal.notOver"));
  table.coaching.is_review_open = true;
  table.coaching.review_step.reset();
  return {};
}

Result<> act(Table table, action::ShowReview show) {
  table.coaching.review_step = std::clamp(show.step, 0, table.match.move_count());
  return {};
}

Result<> act(Table table, action::ShowGame /*show*/) {
  table.coaching.is_review_open = false;
  return {};
}

Result<> act(Table table, const Answer& reply) {
  // The player may have moved on while the worker was searching.
  if (reply.question != question_about(table.match, table.coaching)) return {};
  const auto* picked = std::get_if<PickedMove>(&reply.answer);
  const auto* review = std::get_if<GameEvaluations>(&reply.answer);
  if (picked != nullptr && is_computers_turn(table.match)) return play_move(table, picked->color);
  if (picked != nullptr && table.match.game.position().can_pick(picked->color)) {
    table.coaching.hint = picked->color;
    table.effects.events.emplace_back(Played{Event::Hinted});
  } else if (review != nullptr && review->evaluations.size() == table.match.game.moves.size() + 1) {
    table.coaching.evaluations = review->evaluations;
  } else {
    return fail(untranslated("the answer does not fit its question"));
  }
  return {};
}

MatchView view_match(const Match& match, const Coaching& coaching) {
  MatchView view{summarize(match)};
  std::span<const Color> shown = match.game.moves;
  if (coaching.is_review_open && !coaching.evaluations.empty()) {
    const int step =
        coaching.review_step.value_or(turning_move(shown, coaching.evaluations).value_or(0));
    view.review = view_review(match, coaching.evaluations, step);
    shown = shown.first(step);
  }
  view.position = view_position(match.game.start(), shown, match.near_side);
  view.move_count = match.move_count();
  view.can_pick = check_turn(match).has_value();
  view.can_take_back = match.moves_after_undo().has_value();
  view.is_helped = match.is_helped();
  view.hint = coaching.hint;
  view.is_review_open = coaching.is_review_open;
  return view;
}

}  // namespace

Coaching DuelGame::coaching_for(const Match& match) const {
  return coaching_.game == match.game ? coaching_ : Coaching{.game = match.game};
}

Result<> DuelGame::apply(MatchList& list, const Action& action, ActionEffects& effects) {
  return std::visit(
      [&](const auto& one) -> Result<> {
        if constexpr (requires { change_list(list, one, effects); }) {
          coaching_ = {};
          return change_list(list, one, effects);
        } else {
          if (list.matches.empty()) return fail(phrase("duel.refusal.noGame"));
          coaching_ = coaching_for(list.matches.front());
          return act({.match = list.matches.front(),
                      .coaching = coaching_,
                      .outcomes = list,
                      .effects = effects},
                     one);
        }
      },
      action);
}

DuelView DuelGame::view(const MatchList& list, Day /*today*/) const {
  DuelView view{list};
  if (list.matches.empty()) return view;
  const Match& match = list.matches.front();
  const Coaching coaching = coaching_for(match);
  view.match = view_match(match, coaching);
  view.next_setup = match.setup();
  view.question = question_about(match, coaching);
  return view;
}

std::vector<MatchSummary> DuelGame::answer(const MatchList& list, ListMatches /*query*/) {
  std::vector<MatchSummary> summaries(list.matches.size());
  std::ranges::transform(list.matches, summaries.begin(), summarize);
  return summaries;
}

std::string DuelGame::answer(const MatchList& list, const GetMoveLink& query) {
  return list.matches.empty() ? "" : write_link(list.matches.front(), query.nickname);
}

bool DuelGame::has_progress(const MatchList& list) {
  return list.best != BestOutcomes{}.best || !std::ranges::all_of(list.matches, &Match::is_blank);
}

bool DuelGame::has_progress(const Match& match) {
  return !match.is_blank() && !match.game.position().is_over();
}

Phrase DuelGame::summary(const MatchList& list) {
  return phrase("duel.summary.games", {{"games", list.matches.size()}});
}

Phrase DuelGame::summary(const Match& match) {
  return phrase("duel.summary.game", {{"moves", match.move_count()}});
}

Result<> DuelGame::open_link(MatchList& list, std::string_view query, ActionEffects& effects) {
  Result<Match> linked = read_link(query);
  if (!linked) return fail(linked.error());
  linked->day = effects.today;
  effects.events.emplace_back(LinkOpened{list.receive(*std::move(linked)), std::string(query)});
  return {};
}

}  // namespace gridbox::spill::duel
