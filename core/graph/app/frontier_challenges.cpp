#include "graph/app/frontier.hpp"

namespace gridbox::graph {
namespace {

std::string puzzle_of_seed(std::uint32_t seed) { return "seed=" + std::to_string(seed); }

/// Two results are compared only if their puzzles are the same text, so no other text is accepted.
Result<std::uint32_t> seed_of_puzzle(std::string_view puzzle) {
  QueryString query(puzzle);
  const auto seed = query.integer<std::uint32_t>("seed", 0, UINT32_MAX);
  if (auto ok = query.status(); !ok) return fail(ok.error());
  if (puzzle != puzzle_of_seed(seed)) return fail(phrase("graph.refusal.notAMap"));
  return seed;
}

}  // namespace

std::optional<std::string> FrontierMode::Challenges::puzzle_in_play(const Frontier& frontier) {
  const RunOptions& terms = frontier.attempt.run.terms;
  return terms.is_calm ? std::nullopt : std::optional(puzzle_of_seed(terms.seed));
}

std::optional<host::FinishedGame> FrontierMode::Challenges::finished_game(
    const Frontier& frontier) {
  const FrontierRun& run = frontier.attempt.run;
  if (!run.lost_beacon()) return std::nullopt;
  return host::FinishedGame{.puzzle = puzzle_of_seed(run.terms.seed),
                            .score = {.value = run.score()},
                            .moves = frontier.attempt.moves.text};
}

Result<> FrontierMode::Challenges::open(Frontier& frontier, std::string_view puzzle,
                                        ActionEffects& effects) {
  const Result<std::uint32_t> seed = seed_of_puzzle(puzzle);
  if (!seed) return fail(seed.error());
  const Day today = effects.today;
  if (*seed == RunOptions::of_day(today).seed && !frontier.daily.is_done_today(today)) {
    return start_daily(frontier, today, effects);
  }
  return start_run(frontier, {.seed = *seed}, effects);
}

Phrase FrontierMode::Challenges::describe(std::string_view /*puzzle*/, host::Score score) {
  return phrase("graph.challenge.frontierScore", {{"score", score.value}});
}

Result<ReplayedRun> FrontierMode::Challenges::replay(std::string_view puzzle,
                                                     std::string_view moves) {
  const Result<std::uint32_t> seed = seed_of_puzzle(puzzle);
  if (!seed) return fail(seed.error());
  return ReplayedRun::play(*seed, moves);
}

}  // namespace gridbox::graph
