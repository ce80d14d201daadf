#include "dig/custom/study.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace gridbox::dig::custom {
namespace {

constexpr double kMemory = 0.99;      ///< What a result keeps of its weight when another comes.
constexpr double kScoreWeight = 0.2;  ///< Of the best mean score, beside a share of wins.
constexpr int kLeastRounds = 20;
constexpr int kRoundsToBeSure = 50;
constexpr double kLeastErrors = 3;  ///< A difference of fewer standard errors may be luck.

constexpr Names<Character, 6> kVerdicts{{
    "It is too early to say.",
    "Too hard: neither player has won, or found a way to do better.",
    "A lottery: learning it does not help.",
    "Mostly luck: learning it helps a little.",
    "A puzzle: learning it pays.",
    "Too easy: one plan always wins.",
}};

constexpr Names<Dropping, 3> kSurePlans{{"dig anywhere on the surface",
                                         "dig anywhere, a little in each layer",
                                         "dive to the bottom and dig anywhere"}};
constexpr auto kSameDigs = "dig the same tiles each time, as nothing ever moves";

Character character_of(const Showing& blind, const Showing& learner) {
  if (learner.rounds < kLeastRounds) return Character::Unknown;
  const double more_wins = learner.wins - blind.wins;
  const double more_score = learner.score - blind.score;
  const bool wins_more = more_wins > kLeastErrors * std::hypot(blind.margin, learner.margin) / 2;
  const bool scores_more =
      more_score > kLeastErrors * std::hypot(blind.score_error, learner.score_error) &&
      more_score > 0.1 * std::abs(blind.score);
  if ((wins_more && more_wins >= 0.2) || (scores_more && more_score >= std::abs(blind.score))) {
    return Character::Puzzle;
  }
  if (wins_more || scores_more) return Character::Mixed;
  if (learner.rounds < kRoundsToBeSure) return Character::Unknown;
  return learner.wins + blind.wins == 0 ? Character::Hopeless : Character::Lottery;
}

}  // namespace

Study::Study(const Design& design) {
  // Only a script can take score away, so without one it never pays to leave.
  const bool has_script =
      !design.hooks.empty() || std::ranges::any_of(design.specials, &Special::has_hook);
  const Dropping last = design.terms.size.depth > 1 ? Dropping::WhenMuchBetter : Dropping::Never;
  for (int way = 0; way <= std::to_underlying(last); ++way) {
    for (const bool leaves : {false, true}) {
      if (leaves && !has_script) continue;
      Tactic tactic{.dropping = static_cast<Dropping>(way), .leaves_at_goal = leaves};
      if (tactic.dropping < Dropping::WhenBetter) blind_.records.push_back({.tactic = tactic});
      tactic.is_learned = true;
      learning_.records.push_back({.tactic = tactic});
    }
  }
  begin_round();
}

void Study::begin_round() {
  tactic_ = is_measuring() ? side().best() : (rounds_ / 4) % side().records.size();
  player_ = Player(side().records[tactic_].tactic, Random(rounds_).next());
}

void Study::add(const Match& match) {
  player_.teach(match, learner_);
  const Played played{.is_won = match.is_won(),
                      .score = static_cast<double>(match.score()),
                      .moves = static_cast<int>(match.moves().size())};
  Record& record = side().records[tactic_];
  record.weight = (kMemory * record.weight) + 1;
  record.wins = (kMemory * record.wins) + (played.is_won ? 1 : 0);
  record.score = (kMemory * record.score) + played.score;
  if (is_measuring()) side().measured.push_back(played);

  std::vector<bool> layout;
  for (const Cell& cell : match.ground().cells.all()) {
    layout.insert(layout.end(), {cell.pebble > 0, cell.special.has_value()});
  }
  if (rounds_ == 0) first_layout_ = layout;
  is_layout_fixed_ = is_layout_fixed_ && layout == first_layout_;
  ++rounds_;
  begin_round();
}

std::size_t Study::Side::best() const {
  const auto mean_score = [](const Record& record) {
    return record.score / std::max(1.0, record.weight);
  };
  double scale = 1;
  for (const Record& record : records) scale = std::max(scale, std::abs(mean_score(record)));
  const auto merit = [&](const Record& record) {
    return (record.wins / std::max(1.0, record.weight)) +
           (kScoreWeight * mean_score(record) / scale);
  };
  return std::ranges::max_element(records, {}, merit) - records.begin();
}

/// The first third of the rounds was practice.
Showing Study::Side::showing() const {
  const std::span<const Played> rounds = std::span(measured).subspan(measured.size() / 3);
  if (rounds.empty()) return {};
  const auto count = static_cast<double>(rounds.size());
  const auto wins = static_cast<double>(std::ranges::count(rounds, true, &Played::is_won));
  Showing showing{.rounds = static_cast<int>(rounds.size()), .wins = wins / count};
  for (const Played& played : rounds) {
    showing.score += played.score / count;
    showing.moves += played.moves / count;
  }
  double squares = 0;
  for (const Played& played : rounds) squares += std::pow(played.score - showing.score, 2);
  showing.score_error = std::sqrt(squares) / count;
  const double smoothed = (wins + 2) / (count + 4);  // Agresti and Coull's interval.
  showing.margin = 2 * std::sqrt(smoothed * (1 - smoothed) / (count + 4));
  return showing;
}

SkillReport Study::report() const {
  SkillReport report{.rounds = rounds_, .blind = blind_.showing(), .learner = learning_.showing()};
  const auto always_wins = [](const Showing& showing) {
    return showing.rounds >= kRoundsToBeSure && showing.wins == 1;
  };
  if (always_wins(report.blind)) {
    report.sure_plan = kSurePlans.of(blind_.records[blind_.best()].tactic.dropping);
  } else if (always_wins(report.learner) && is_layout_fixed_) {
    report.sure_plan = kSameDigs;
  }
  report.character =
      report.sure_plan ? Character::Solved : character_of(report.blind, report.learner);
  report.verdict = kVerdicts.of(report.character);
  return report;
}

}  // namespace gridbox::dig::custom
