#include "saves/home.hpp"

#include "saves/all_games.hpp"

namespace gridbox::saves {
namespace {

/// The board under way, or else the boards won, or else the puzzles solved.
std::optional<PlayerPlace> place_in(const spill::PlayerState& player) {
  const spill::Game& game = player.played();
  if (game.status() == spill::GameStatus::Playing && game.is_begun()) {
    const spill::Flood flood = game.shown();
    const int percent = 100 * flood.owned() / flood.snapshot().size();
    return PlayerPlace{.text = phrase("home.place.flooded", {{"percent", percent}}),
                       .done = percent,
                       .total = 100};
  }

  std::int64_t won = 0;
  for (const GameTotals& kind : player.progress.log.totals()) won = dig::capped_sum(won, kind.won);
  if (won > 0) {
    const std::int64_t played = player.progress.log.played();
    return PlayerPlace{.text = phrase("home.place.boardsWon", {{"won", won}, {"played", played}}),
                       .done = won,
                       .total = played};
  }

  const std::int64_t solved = host::MergeRules<spill::ColorSpill>::count(player).rungs;
  if (solved == 0) return std::nullopt;
  return PlayerPlace{.text = phrase("home.place.puzzlesSolved", {{"solved", solved}}),
                     .done = solved,
                     .total = std::ssize(spill::ladder())};
}

/// The friends who are waiting for a move.
std::optional<PlayerPlace> place_in(const spill::duel::MatchList& list) {
  const auto games = std::ranges::count_if(list.matches, &spill::duel::Match::keeps_friend_waiting);
  if (games == 0) return std::nullopt;
  return PlayerPlace{.text = phrase("home.place.yourTurn", {{"games", games}})};
}

/// The run under way, or else the ranks won, or else the furthest run.
std::optional<PlayerPlace> place_in(const dig::expedition::ExpeditionState& state) {
  using dig::expedition::kSites;
  using dig::expedition::kTopRank;
  if (dig::expedition::ExpeditionGame::has_progress(state.run)) {
    const std::int64_t passed = std::ssize(state.run.visits);
    return PlayerPlace{.text = phrase("home.place.site", {{"site", passed + 1}, {"sites", kSites}}),
                       .done = passed,
                       .total = kSites};
  }

  if (const std::int64_t won = state.ranks_won(); won > 0) {
    return PlayerPlace{.text = phrase("home.place.ranksWon", {{"won", won}, {"ranks", kTopRank}}),
                       .done = won,
                       .total = kTopRank};
  }

  std::int64_t furthest = 0;
  for (const GameResult& run : state.log.games) {
    furthest = std::max<std::int64_t>(furthest, run.detail);
  }
  if (furthest == 0) return std::nullopt;
  return PlayerPlace{
      .text = phrase("home.place.bestRun", {{"passed", furthest}, {"sites", kSites}}),
      .done = furthest,
      .total = kSites};
}

/// The level on the screen if it is not won yet, or else the first that is not, or else the stars.
std::optional<PlayerPlace> place_in(const graph::Campaign& campaign) {
  constexpr int kStarsPerLevel = 3;
  const std::int64_t levels = std::ssize(graph::campaign_levels());
  std::optional<int> next;
  int number = 0;
  int won = 0;
  int stars = 0;
  for (const graph::CampaignLevel& level : graph::campaign_levels()) {
    ++number;
    if (const std::optional<graph::BestResult> best = campaign.best_of(level.id)) {
      ++won;
      stars += best->stars;
    } else if (!next || level.id == campaign.current) {
      next = number;
    }
  }
  if (won == 0) return std::nullopt;
  if (next) {
    return PlayerPlace{.text = phrase("home.place.level", {{"level", *next}, {"levels", levels}}),
                       .done = won,
                       .total = levels};
  }
  const std::int64_t most = kStarsPerLevel * levels;
  return PlayerPlace{.text = phrase("home.place.stars", {{"stars", stars}, {"most", most}}),
                     .done = stars,
                     .total = most};
}

}  // namespace

PlayerPlaces find_player_places(const SaveTexts& saves) {
  PlayerPlaces places;
  const auto add = [&]<class G>(const char* game, TypeTag<G> /*type*/) {
    if (!saves.contains(G::kRecords.front().name)) return;
    if (auto place = place_in(state_of<G>(saves))) places.emplace(game, *std::move(place));
  };
  add("spill", TypeTag<spill::ColorSpill>{});
  add("spill/duel", TypeTag<spill::duel::DuelGame>{});
  add("dig", TypeTag<dig::expedition::ExpeditionGame>{});
  add("graph", TypeTag<graph::CampaignMode>{});
  return places;
}

}  // namespace gridbox::saves
