// Finds and scores levels on which the obvious networks are clearly dearer than the best one.
//
//   level_search find LANDSCAPE FIRST_SEED COUNT [PIECE...]
//     Prints each seed's level, if it passes. If no pieces are named, it chooses them too.
//   level_search score LEVEL...
//     Prints a row of a Markdown table for each level.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <ranges>
#include <set>
#include <span>

#include "candidates.hpp"
#include "common/text.hpp"
#include "graph/level/level_file.hpp"
#include "graph/planner/baselines.hpp"
#include "graph/planner/planner.hpp"

namespace gridbox::graph {
namespace {

using planner::BaselineCosts;

constexpr int kCandidatesPerSeed = 120;
constexpr int kScreeningRounds = 3;
constexpr int kSearchRounds = 15;
/// The browser gives the planner this many rounds.
constexpr int kProofRounds = 100;
/// The baselines are random, so a level must resist them with each of this many seeds.
constexpr int kBaselineSeeds = 5;
constexpr int kLowestBest = 10;
/// A level whose first win costs more than this is too much labour.
constexpr int kHighestObvious = 30;

std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// Returns each baseline's lowest cost over all the seeds.
std::optional<BaselineCosts> strongest_baselines(const Level::Puzzle& puzzle) {
  std::optional<BaselineCosts> least;
  for (int seed = 0; seed < kBaselineSeeds; ++seed) {
    const std::optional<BaselineCosts> costs = planner::baseline_costs(puzzle, seed);
    if (!costs) continue;
    const BaselineCosts before = least.value_or(*costs);
    least = {.shortest_paths = std::min(before.shortest_paths, costs->shortest_paths),
             .local_search = std::min(before.local_search, costs->local_search)};
  }
  return least;
}

std::string names_of(const std::vector<StructKind>& kinds) {
  const auto name = [](StructKind kind) { return kKindNames.of(kind); };
  return fmt::format("{}", fmt::join(kinds | std::views::transform(name), " "));
}

/// A puzzle whose best network is proven, and what the obvious networks cost.
struct RatedPuzzle {
  Level::Puzzle puzzle;
  planner::Plan best;
  BaselineCosts obvious;

  /// The search climbs this. It rewards a gap of up to 40%, and a best network with up to six
  /// buildings of up to three kinds.
  [[nodiscard]] double merit() const {
    const double gap = std::min(1.4, 1.0 * obvious.local_search / std::max(1, best.cost));
    std::set<StructKind> kinds;
    for (const PlacedStruct& it : best.network.structs) kinds.insert(it.kind);
    const auto buildings = static_cast<double>(best.network.structs.size());
    return gap + (0.05 * std::min(6.0, buildings)) +
           (0.1 * std::min(3.0, static_cast<double>(kinds.size())));
  }
};

/// Rates a puzzle, unless its merit is below `least`. The cheapest tests come first.
std::optional<RatedPuzzle> rate(const Level::Puzzle& puzzle, double least) {
  const std::optional<BaselineCosts> first = planner::baseline_costs(puzzle);
  if (!first || first->shortest_paths > kHighestObvious || first->local_search < kLowestBest) {
    return std::nullopt;
  }
  RatedPuzzle rated{.puzzle = puzzle, .best = {}, .obvious = *first};
  for (const int rounds : {kScreeningRounds, kSearchRounds}) {
    const planner::PlannerResult result = planner::solve(puzzle, {.rounds = rounds});
    if (!result.plan || result.plan->cost < kLowestBest) return std::nullopt;
    rated.best = *result.plan;
    const bool is_far_from_proof = result.lower_bound.value_or(0) + 3 < rated.best.cost;
    if (rated.merit() < least || is_far_from_proof) return std::nullopt;
    if (!result.is_optimal()) continue;
    if (rated.best.cost < first->local_search) {
      rated.obvious = strongest_baselines(puzzle).value_or(*first);
    }
    return rated.merit() < least ? std::nullopt : std::optional(rated);
  }
  return std::nullopt;
}

/// Draws candidates until one can be rated, and then keeps each change that loses no merit.
std::optional<RatedPuzzle> climb_from(const TileMap& landscape,
                                      const std::vector<StructKind>& pieces, int seed) {
  CandidateSource source(landscape, pieces, seed);
  Candidate kept;
  std::optional<RatedPuzzle> best;
  int tried = 0;
  for (int step = 0; step < kCandidatesPerSeed; ++step) {
    const Candidate next = best ? source.varied(kept) : source.fresh();
    if (!next.is_well_spaced()) continue;
    ++tried;
    if (std::optional<RatedPuzzle> rated = rate(next.on(landscape), best ? best->merit() : 0)) {
      best = std::move(rated);
      kept = next;
    }
  }
  fmt::print(stderr, "Seed {}: {} candidates\n", seed, tried);
  return best;
}

/// Prints a level if the obvious networks cost 25% more, and it needs two kinds of piece.
void print_if_hard(const RatedPuzzle& rated, int seed) {
  const auto& [puzzle, best, obvious] = rated;
  if (best.cost > obvious.clearly_cheaper()) return;
  const std::vector<StructKind> needs = planner::essential_pieces(puzzle, best.cost, kProofRounds);
  if (needs.size() < 2) return;

  // The local search's network earns two stars.
  const Level level{.puzzle = puzzle, .stars = {{.three = best.cost, .two = obvious.local_search}}};
  fmt::print("# Seed {}: best {}, shortest paths {}, local search {}, needs {}\n{}\n", seed,
             best.cost, obvious.shortest_paths, obvious.local_search, names_of(needs),
             write_level(level));
}

int find_levels(std::span<const std::string> words) {
  const std::optional<TileMap> landscape = read_landscape(contents_of(words[0]));
  const std::optional<std::int64_t> first = parse_integer(words[1]);
  const std::optional<std::int64_t> seeds = parse_integer(words[2]);
  if (!landscape || !first || !seeds) {
    fmt::print(stderr, "find needs a file with a rectangle of {}, and two whole numbers\n",
               kSurfaceSigns);
    return 2;
  }
  std::vector<StructKind> pieces;
  for (const std::string& word : words.subspan(3)) {
    const std::optional<StructKind> kind = kKindNames.find(word);
    if (!kind || spec_of(*kind).is_fixed) {
      fmt::print(stderr, "{} is not a piece\n", word);
      return 2;
    }
    pieces.push_back(*kind);
  }
  for (auto seed = static_cast<int>(*first); seed < *first + *seeds; ++seed) {
    if (const auto rated = climb_from(*landscape, pieces, seed)) print_if_hard(*rated, seed);
  }
  return 0;
}

int score_levels(std::span<const std::string> paths) {
  fmt::print("| Level | Best | Buildings | Shortest paths | Local search | Needs |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- |\n");
  for (const std::string& path : paths) {
    const Result<Level> level = read_level(contents_of(path));
    const planner::PlannerResult best =
        level ? planner::solve(level->puzzle, {.rounds = kProofRounds}) : planner::PlannerResult{};
    if (!best.plan) {
      fmt::print(stderr, "{} is not a level that the planner can win\n", path);
      return 2;
    }
    const std::optional<BaselineCosts> obvious = strongest_baselines(level->puzzle);
    fmt::print("| {} | {}{} | {} | {} | {} |\n", path, best.plan->cost,
               best.is_optimal() ? "" : ", unproven", best.plan->network.structs.size(),
               obvious ? fmt::format("{} | {}", obvious->shortest_paths, obvious->local_search)
                       : "no win | no win",
               names_of(planner::essential_pieces(level->puzzle, best.plan->cost, kProofRounds)));
  }
  return 0;
}

}  // namespace
}  // namespace gridbox::graph

int main(int argc, char** argv) {
  using namespace gridbox::graph;
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() > 3 && words[0] == "find") return find_levels(std::span(words).subspan(1));
  if (words.size() > 1 && words[0] == "score") return score_levels(std::span(words).subspan(1));
  fmt::print(stderr,
             "Usage: level_search find LANDSCAPE FIRST_SEED COUNT [PIECE...] | score LEVEL...\n");
  return 2;
}
