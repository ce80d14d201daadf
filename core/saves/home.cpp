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

/// The run under way, or else the treasures found. After a daily puzzle, the ordinary run goes on.
std::optional<PlayerPlace> place_in(const dig::expedition::ExpeditionState& state) {
  using dig::expedition::ExpeditionGame;
  const bool is_after_daily = state.run.day && state.run.is_over();
  const dig::expedition::Run& run =
      is_after_daily && state.other_run ? *state.other_run : state.run;
  if (ExpeditionGame::has_progress(run)) {
    const std::int64_t passed = std::ssize(run.visits);
    const int sites = run.route.site_count();
    return PlayerPlace{.text = phrase("home.place.site", {{"site", passed + 1}, {"sites", sites}}),
                       .done = passed,
                       .total = sites};
  }

  if (!ExpeditionGame::has_progress(state)) return std::nullopt;
  const std::int64_t found = state.museum.count();
  const std::int64_t all = std::ssize(dig::expedition::kTreasureNames.words);
  return PlayerPlace{.text = phrase("home.place.treasures", {{"found", found}, {"all", all}}),
                     .done = found,
                     .total = all};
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
