#include "dig/workshop/skill_study.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace gridbox::dig {
namespace {

/// Each new result multiplies the weight of the earlier ones by this.
constexpr double kResultDecay = 0.99;
/// How much a tactic's score counts towards its merit, if its win rate counts 1.
constexpr double kScoreWeight = 0.2;
constexpr int kLeastRounds = 20;
constexpr int kRoundsToBeSure = 50;
/// A difference must be this many standard errors to count as more than luck.
constexpr double kLeastErrors = 3;

/// Describes how the blind player plays. It uses only these three policies.
Phrase blind_plan_of(DropPolicy policy) {
  if (policy == DropPolicy::Never) return phrase("workshop.plan.surface");
  if (policy == DropPolicy::Evenly) return phrase("workshop.plan.everyLayer");
  return phrase("workshop.plan.bottom");
}

LuckOrSkillVerdict verdict_of(const SimulatedPlayerStats& blind,
                              const SimulatedPlayerStats& learner) {
  if (learner.rounds < kLeastRounds) return LuckOrSkillVerdict::Unknown;
  const double more_wins = learner.wins - blind.wins;
  const double more_score = learner.score - blind.score;
  const bool wins_more = more_wins > kLeastErrors * std::hypot(blind.margin, learner.margin) / 2;
  const bool scores_more =
      more_score > kLeastErrors * std::hypot(blind.score_error, learner.score_error) &&
      more_score > 0.1 * std::abs(blind.score);
  if ((wins_more && more_wins >= 0.2) || (scores_more && more_score >= std::abs(blind.score))) {
    return LuckOrSkillVerdict::Puzzle;
  }
  if (wins_more || scores_more) return LuckOrSkillVerdict::Mixed;
  if (learner.rounds < kRoundsToBeSure) return LuckOrSkillVerdict::Unknown;
  return learner.wins + blind.wins == 0 ? LuckOrSkillVerdict::Hopeless
                                        : LuckOrSkillVerdict::Lottery;
}

}  // namespace

SkillStudy::SkillStudy(const ModeDefinition& definition) {
  // Only a hook or the loss of a multiplier can lower the score. Otherwise it never pays to leave
  // early.
  const bool can_score_fall = definition.rules.has_multiplier || !definition.hooks.empty() ||
                              std::ranges::any_of(definition.specials, &SpecialTile::has_hook);
  const DropPolicy last =
      definition.rules.terms.size.depth > 1 ? DropPolicy::WhenMuchBetter : DropPolicy::Never;
  for (int way = 0; way <= std::to_underlying(last); ++way) {
    for (const bool leaves : {false, true}) {
      if (leaves && !can_score_fall) continue;
      Tactic tactic{.drop_policy = static_cast<DropPolicy>(way), .leaves_at_goal = leaves};
      if (tactic.drop_policy < DropPolicy::WhenBetter) blind_.tactics.push_back({.tactic = tactic});
      tactic.is_learned = true;
      learning_.tactics.push_back({.tactic = tactic});
    }
  }
  begin_round();
}

void SkillStudy::begin_round() {
  tactic_ = is_measuring() ? next_player().best() : (rounds_ / 4) % next_player().tactics.size();
  player_ = SimulatedPlayer(next_player().tactics[tactic_].tactic, Random(rounds_).next());
}

void SkillStudy::add(const ScriptedRound& scripted) {
  const Round& round = scripted.round();
  player_.teach(round, learner_);
  const RoundResult result{.is_won = round.is_won(),
                           .score = static_cast<double>(round.score()),
                           .moves = static_cast<int>(round.moves().size())};
  TacticResults& results = next_player().tactics[tactic_];
  results.weight = (kResultDecay * results.weight) + 1;
  results.wins = (kResultDecay * results.wins) + (result.is_won ? 1 : 0);
  results.score = (kResultDecay * results.score) + result.score;
  if (is_measuring()) next_player().measured.push_back(result);

  std::vector<bool> layout;
  round.size().for_each_tile([&](TileAddress address) {
    layout.insert(layout.end(),
                  {round.stack().pebble[address] > 0, scripted.special_at(address).has_value()});
  });
  if (rounds_ == 0) first_layout_ = layout;
  is_layout_fixed_ = is_layout_fixed_ && layout == first_layout_;
  ++rounds_;
  begin_round();
}

std::size_t SkillStudy::PlayerResults::best() const {
  const auto mean_score = [](const TacticResults& results) {
    return results.score / std::max(1.0, results.weight);
  };
  double scale = 1;
  for (const TacticResults& results : tactics) {
    scale = std::max(scale, std::abs(mean_score(results)));
  }
  const auto merit = [&](const TacticResults& results) {
    return (results.wins / std::max(1.0, results.weight)) +
           (kScoreWeight * mean_score(results) / scale);
  };
  return std::ranges::max_element(tactics, {}, merit) - tactics.begin();
}

/// The first third of the rounds is left out, because the learner was still learning.
SimulatedPlayerStats SkillStudy::PlayerResults::stats() const {
  const std::span<const RoundResult> rounds = std::span(measured).subspan(measured.size() / 3);
  if (rounds.empty()) return {};
  const auto count = static_cast<double>(rounds.size());
  const auto wins = static_cast<double>(std::ranges::count(rounds, true, &RoundResult::is_won));
  SimulatedPlayerStats stats{.rounds = static_cast<int>(rounds.size()), .wins = wins / count};
  for (const RoundResult& result : rounds) {
    stats.score += result.score / count;
    stats.moves += result.moves / count;
  }
  double squares = 0;
  for (const RoundResult& result : rounds) squares += std::pow(result.score - stats.score, 2);
  stats.score_error = std::sqrt(squares) / count;
  const double smoothed = (wins + 2) / (count + 4);  // This is the Agresti-Coull interval.
  stats.margin = 2 * std::sqrt(smoothed * (1 - smoothed) / (count + 4));
  return stats;
}

SkillReport SkillStudy::report() const {
  SkillReport report{.rounds = rounds_, .blind = blind_.stats(), .learner = learning_.stats()};
  const auto always_wins = [](const SimulatedPlayerStats& stats) {
    return stats.rounds >= kRoundsToBeSure && stats.wins == 1;
  };
  if (always_wins(report.blind)) {
    report.sure_plan = blind_plan_of(blind_.tactics[blind_.best()].tactic.drop_policy);
  } else if (always_wins(report.learner) && is_layout_fixed_) {
    report.sure_plan = phrase("workshop.plan.sameTiles");
  }
  report.verdict =
      report.sure_plan ? LuckOrSkillVerdict::Solved : verdict_of(report.blind, report.learner);
  return report;
}

}  // namespace gridbox::dig
