#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "host/challenge_requests.hpp"
#include "host/contents.hpp"

namespace gridbox::host {

/// The part of `Host` that opens, records, compares and replays challenges. A refused request
/// changes nothing.
template <Game G>
class ChallengeService {
public:
  using Rules = G::Challenges;
  using Contents = SaveContents<G>;
  using ActionEffects = G::ActionEffects;
  static_assert(ChallengeRules<Rules, G>);

  /// Opens a friend's link. If it answers one of the player's results, or is their own link, there
  /// is nothing to play, so the game in play stays.
  Result<> open_link(Contents& contents, std::string_view query, ActionEffects& effects) {
    ChallengeLog& log = contents.challenges;
    Result<ChallengeEntry> entry = read_challenge_link(query);
    if (!entry) return fail(entry.error());
    if (const ChallengeEntry* const sent = log.find_sent(entry->puzzle, entry->tag)) {
      opened_ = sent->id();
      return {};
    }
    if (auto ok = check_score(*entry); !ok) return ok;
    if (best_own(log, entry->puzzle) == nullptr) {
      if (auto ok = Rules::open(contents.state, entry->puzzle, effects); !ok) return ok;
    }
    opened_ = log.add(*std::move(entry), effects.today);
    return {};
  }

  Result<> apply(Contents& contents, const PrepareChallenge& prepare, ActionEffects& effects) {
    ChallengeLog& log = contents.challenges;
    std::optional<FinishedGame> game = prepare.game;
    if (const ChallengeEntry* const stored = prepare.id ? log.find(*prepare.id) : nullptr) {
      if (stored->is_own) game = static_cast<const FinishedGame&>(*stored);
    } else if (!game) {
      game = Rules::finished_game(contents.state);
    }
    if (!game) return fail(phrase("common.challenge.notFinished"));
    ChallengeEntry entry = log.own_entry(*game, Rules::kWantsHighScore);
    if (entry.tag == 0) entry.tag = 1 + static_cast<int>(prepare.seed % kMaxChallengeTag);
    opened_ = log.add(std::move(entry), effects.today);
    return {};
  }

  Result<> apply(Contents& contents, PlayChallenge play, ActionEffects& effects) {
    const ChallengeEntry* const entry = contents.challenges.find(play.id);
    if (entry == nullptr) return fail(phrase("common.challenge.gone"));
    if (auto ok = Rules::open(contents.state, entry->puzzle, effects); !ok) return ok;
    contents.challenges.add(*entry, effects.today);
    return {};
  }

  /// The host calls this before each change.
  void forget_opened() { opened_.reset(); }

  /// The host calls this after each change. It stores a result that answers a challenge, unless the
  /// player has done as well before.
  static void record_answer(Contents& contents, Day today) {
    ChallengeLog& log = contents.challenges;
    if (rival_in_play(contents) == nullptr) return;
    const std::optional<FinishedGame> game = Rules::finished_game(contents.state);
    if (!game) return;
    const ChallengeEntry* const best = best_own(log, game->puzzle);
    if (best == nullptr || is_better(game->score, best->score, Rules::kWantsHighScore)) {
      log.add(log.own_entry(*game, Rules::kWantsHighScore), today);
    }
  }

  template <class View>
  [[nodiscard]] ViewWithChallenge<View> add_to_view(View view, const Contents& contents) const {
    ViewWithChallenge<View> extended{std::move(view), std::nullopt, opened_};
    if (const auto* const rival = rival_in_play(contents)) {
      extended.challenge = view_of(contents, *rival);
    }
    return extended;
  }

  static Result<ChallengeView> answer(const Contents& contents, GetChallenge get) {
    const ChallengeEntry* const entry = contents.challenges.find(get.id);
    if (entry == nullptr) return fail(phrase("common.challenge.gone"));
    return view_of(contents, *entry);
  }

  static std::vector<ChallengeView> answer(const Contents& contents, GetChallenges /*get*/) {
    std::vector<ChallengeView> views;
    for (const ChallengeEntry& entry : contents.challenges.entries) {
      if (!entry.is_own) views.push_back(view_of(contents, entry));
    }
    return views;
  }

  static Result<ChallengeLink> answer(const Contents& contents, const GetChallengeLink& get) {
    const ChallengeEntry* const stored = contents.challenges.find(get.id);
    if (stored == nullptr || !stored->is_own) return fail(phrase("common.challenge.gone"));
    ChallengeEntry entry = *stored;
    entry.name = get.nickname;
    return write_challenge_link(entry, get.address_length, Rules::kLinkLimit);
  }

  using Replay = decltype(Rules::replay("", ""))::value_type;
  using Frame = ChallengeFrame<decltype(std::declval<const Replay&>().frame(0))>;

  Result<Frame> answer(const Contents& contents, GetChallengeFrame get) {
    const ChallengeEntry* const entry = contents.challenges.find(get.id);
    if (entry == nullptr || !entry->moves) return fail(phrase("common.challenge.gone"));
    if (best_own(contents.challenges, entry->puzzle) == nullptr) {
      return fail(phrase("common.challenge.notFinished"));
    }
    const Result<const Replay*> replay = replay_of(*entry);
    if (!replay) return fail(replay.error());
    const int steps = (*replay)->steps;
    return Frame{(*replay)->frame(std::min<int>(get.step, steps)), steps};
  }

private:
  static const ChallengeEntry* best_own(const ChallengeLog& log, std::string_view puzzle) {
    return log.best_own(puzzle, Rules::kWantsHighScore);
  }

  static const ChallengeEntry* rival_in_play(const Contents& contents) {
    if (contents.challenges.count_rivals() == 0) return nullptr;
    const std::optional<std::string> puzzle = Rules::puzzle_in_play(contents.state);
    return puzzle ? contents.challenges.latest_rival(*puzzle) : nullptr;
  }

  static ChallengeView view_of(const Contents& contents, const ChallengeEntry& entry) {
    std::optional<std::int64_t> best = Rules::best_possible(contents.state);
    if (best && Rules::puzzle_in_play(contents.state) != entry.puzzle) best.reset();
    const auto result_of = [best](const ChallengeEntry& one) {
      return ChallengeResultView{.id = one.id(),
                                 .name = one.name,
                                 .score = one.score,
                                 .text = Rules::describe(one.puzzle, one.score),
                                 .assists = one.assists,
                                 .is_checked = one.moves.has_value(),
                                 .is_best = one.score.is_won && one.score.value == best};
    };
    ChallengeView view{.puzzle = entry.puzzle, .day = entry.day};
    (entry.is_own ? view.own : view.rival) = result_of(entry);
    const ChallengeEntry* const own = best_own(contents.challenges, entry.puzzle);
    if (entry.is_own || own == nullptr) return view;
    view.own = result_of(*own);
    const bool has_won = is_better(own->score, entry.score, Rules::kWantsHighScore);
    const auto otherwise =
        own->score == entry.score ? ChallengeOutcome::Drawn : ChallengeOutcome::Lost;
    view.outcome = has_won ? ChallengeOutcome::Won : otherwise;
    return view;
  }

  /// Sets an entry's score from its moves, if it has any.
  Result<> check_score(ChallengeEntry& entry) {
    if (!entry.moves) return {};
    const Result<const Replay*> replay = replay_of(entry);
    if (!replay) return fail(replay.error());
    entry.score = (*replay)->score;
    return {};
  }

  /// Replaying a long run takes a while, so the two games that are being compared are kept.
  Result<const Replay*> replay_of(const ChallengeEntry& entry) {
    const std::string moves = entry.moves.value_or("");
    std::string key = moves + "&" + entry.puzzle;
    if (replays_.size() == 2 && replays_.front().first == key) std::ranges::reverse(replays_);
    if (replays_.empty() || replays_.back().first != key) {
      Result<Replay> replay = Rules::replay(entry.puzzle, moves);
      if (!replay) return fail(replay.error());
      if (replays_.size() == 2) replays_.erase(replays_.begin());
      replays_.emplace_back(std::move(key), *std::move(replay));
    }
    return &replays_.back().second;
  }

  std::optional<std::uint32_t> opened_;
  std::vector<std::pair<std::string, Replay>> replays_;  ///< The one used last is at the back.
};

}  // namespace gridbox::host
