#include "graph/campaign/challenges.hpp"

#include <algorithm>
#include <utility>

#include "common/query.hpp"
#include "graph/campaign/daily_level.hpp"
#include "graph/campaign/levels.hpp"
#include "graph/campaign/packed_network.hpp"
#include "graph/planner/cell_reach_graph.hpp"

namespace gridbox::graph {
namespace {

/// The level of a challenge. It has an `id` if it is built in, and a `day` if it is a daily level.
struct ChallengeLevel {
  Level level;
  std::string_view id = {};
  std::optional<Day> day = std::nullopt;

  [[nodiscard]] std::string query() const {
    if (day) return "day=" + std::to_string(*day);
    return id.empty() ? level_query(level) : "id=" + std::string(id);
  }
};

/// A level is named only if every device knows it by that name. That leaves out a day that is not
/// listed, and an attempt that still has the map of an earlier release.
ChallengeLevel level_in_play(const Campaign& campaign) {
  ChallengeLevel played{.level = campaign.attempt.level};
  const std::optional<Day> day = campaign.daily.dealt;
  if (const CampaignLevel* const built_in = find_built_in(campaign.current)) {
    if (built_in->read().puzzle == played.level.puzzle) played.id = built_in->id;
  } else if (campaign.current == kDailyLevel && day && listed_daily_choice(*day)) {
    if (daily_level(*day).puzzle == played.level.puzzle) played.day = day;
  }
  return played;
}

Result<ChallengeLevel> level_named_by(std::string_view puzzle) {
  QueryString query(puzzle);
  if (query.has("id")) {
    const CampaignLevel* const built_in = find_built_in(query.text("id"));
    if (built_in == nullptr) return fail(phrase("graph.challenge.unknownLevel"));
    return ChallengeLevel{.level = built_in->read(), .id = built_in->id};
  }
  if (query.has("day")) {
    const Day day = query.integer<Day>("day", 0, kLastDay);
    if (!listed_daily_choice(day)) return fail(phrase("graph.challenge.unknownLevel"));
    return ChallengeLevel{.level = daily_level(day), .day = day};
  }
  Result<Level> level = level_from_query(puzzle);
  if (!level) return fail(with_line(level.error()));
  return ChallengeLevel{.level = *std::move(level)};
}

/// Results are matched by the puzzle's text, so this accepts only the text that `query` writes.
Result<ChallengeLevel> read_challenge_level(std::string_view puzzle) {
  Result<ChallengeLevel> named = level_named_by(puzzle);
  if (named && named->query() != puzzle) return fail(phrase("common.link.damaged"));
  return named;
}

/// Whether currency from the Command Node could ever have paid for each struct that is built.
bool could_be_paid_for(const Level::Puzzle& puzzle, const Subgraph& network) {
  const planner::CellReachGraph graph(puzzle);
  return std::ranges::all_of(network.structs, [&graph](const PlacedStruct& placed) {
    return placed.balance < 0 || graph.sites(placed.kind).has(graph.cell(placed.tile));
  });
}

}  // namespace

NetworkFrame NetworkReplay::frame(int step) const {
  Subgraph so_far = network;
  so_far.connections.resize(step);
  World world = level.start();
  std::ignore = world.insert(so_far);

  NetworkFrame frame{.rows = rows_of(level.puzzle),
                     .corner = level.puzzle.map.area.low,
                     .connections = std::move(so_far.connections)};
  frame.add_structs_of(world);
  return frame;
}

std::optional<std::string> LevelChallenges::puzzle_in_play(const Campaign& campaign) {
  if (campaign.awaited_day) return std::nullopt;
  return level_in_play(campaign).query();
}

std::optional<host::FinishedGame> LevelChallenges::finished_game(const Campaign& campaign) {
  const LevelSession& attempt = campaign.attempt;
  if (!attempt.is_won || campaign.awaited_day) return std::nullopt;
  return host::FinishedGame{.puzzle = level_in_play(campaign).query(),
                            .score = {.value = attempt.world().cost()},
                            .moves = pack_network(attempt.level.puzzle, attempt.world()),
                            .assists = {.hints = attempt.coach.hints()}};
}

std::optional<std::int64_t> LevelChallenges::best_possible(const Campaign& campaign) {
  if (const CampaignLevel* const built_in = find_built_in(level_in_play(campaign).id)) {
    return built_in->best_cost();
  }
  const std::optional<planner::PlannerResult>& result = campaign.attempt.coach.result();
  return result && result->is_optimal() ? result->lower_bound : std::nullopt;
}

Result<> LevelChallenges::open(Campaign& campaign, std::string_view puzzle,
                               host::ActionEffects<LevelAttempt, Event>& effects) {
  Result<ChallengeLevel> named = read_challenge_level(puzzle);
  if (!named) return fail(named.error());
  if (named->day) return campaign.open_daily({.today = effects.today, .day = named->day});
  if (!named->id.empty()) return campaign.open(named->id);

  // A known copy would keep its own star costs, and would then not match the friend's level.
  const std::string known = campaign.id_for_shared(named->level);
  if (campaign.find(known) != nullptr) campaign.slot_of(known).level.stars = named->level.stars;
  effects.starts = {.id = "", .attempt = LevelSession(std::move(named->level))};
  return {};
}

Phrase LevelChallenges::describe(std::string_view /*puzzle*/, host::Score score) {
  return score.is_won ? phrase("graph.challenge.cost", {{"cost", score.value}})
                      : phrase("graph.challenge.unsolved");
}

Result<NetworkReplay> LevelChallenges::replay(std::string_view puzzle, std::string_view moves) {
  Result<ChallengeLevel> named = read_challenge_level(puzzle);
  if (!named) return fail(named.error());
  Result<Subgraph> network = unpack_network(named->level.puzzle, moves);
  if (!network) return fail(network.error());

  World world = named->level.start();
  const bool is_legal = world.insert(*network) && could_be_paid_for(named->level.puzzle, *network);
  const int cost = world.cost();
  if (!is_legal || !feeds_every_beacon(Simulation(std::move(world)))) {
    return fail(phrase("common.challenge.wrongMoves"));
  }
  // The replay grows outwards from the Command Node.
  std::ranges::sort(network->connections, {}, [](const Connection& connection) {
    return std::pair(distance_squared(connection.from, {}), connection);
  });
  const int steps = static_cast<int>(network->connections.size());
  return NetworkReplay{.level = std::move(named->level),
                       .network = *std::move(network),
                       .score = {.value = cost},
                       .steps = steps};
}

}  // namespace gridbox::graph
