#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "spill/duel/search/dominance_table.hpp"

namespace gridbox::spill::duel::search {

/// Proves cheaply that a player who is well ahead, the *claimant*, can take some number of cells.
///
/// It searches a relaxed game that favours the *rival*, who is never blocked and may be given
/// several moves at once. One proof then answers all of those moves. A failure proves nothing, so
/// the search tries only one answer to each move, and gives up wherever the outlook is poor.
/// `docs/duel-solver.md` shows that a proof carries over to the real game.
template <int Words>
class RelaxedSearch {
public:
  /// The grid and the meter must outlive the search.
  RelaxedSearch(const Grid<Words>& grid, WorkMeter& meter, std::size_t bytes)
      : grid_(&grid), meter_(&meter), proved_(bytes) {}

  /// Returns true only if the waiter can finish with at least `target` cells.
  [[nodiscard, gnu::noinline]] bool waiter_takes(const Node<Words>& node, int target) {
    target_ = static_cast<std::int16_t>(target);
    const Cells& claimant = node.waiter.secured;
    const Cells& rival = node.mover.secured;
    return node.is_waiter_safe(*grid_) && margin(claimant, rival) >= kMarginToStart &&
           answers_all(claimant, rival, colors_but(node.mover.color) & ~bit(node.waiter.color), 0);
  }

private:
  using Cells = CellSet<Words>;
  using ColorSet = std::uint64_t;

  // The least margins at which it pays to start a proof, to merge moves and to try an answer.
  static constexpr int kMarginToStart = 4;
  static constexpr int kMarginToMerge = -8;
  static constexpr int kMarginToAnswer = -2;

  // Among answers, it prefers those that secure cells at once and that the rival cannot block.
  static constexpr int kSecuredBonus = 2;
  static constexpr int kUnblockedBonus = 6;

  /// This keeps the recursion within about 128 kB of stack.
  static constexpr int kMaxRounds = 512 / Words;

  /// What some of the rival's moves would take.
  struct Threat {
    Cells taken;
    int captures = 0;            ///< How many of the moves take anything.
    Color greediest = kNoColor;  ///< The move that takes the most.
  };

  /// A move of the claimant, and what they have secured after it.
  struct Answer {
    Cells secured;
    Color color = kNoColor;
  };

  [[nodiscard]] static ColorSet bit(Color color) {
    return color == kNoColor ? 0 : ColorSet{1} << color;
  }

  [[nodiscard]] ColorSet colors_but(Color color) const {
    return (~ColorSet{0} >> (kMaxColors - grid_->colors())) & ~bit(color);
  }

  /// Estimates by how much the claimant will pass the target, in eighths of a cell.
  [[nodiscard]] int margin(const Cells& claimant, const Cells& rival) const {
    const Territory territory = grid_->territory(claimant, rival);
    return (8 * (claimant.count() + territory.nearer - target_)) + (3 * territory.tied) +
           territory.frontier_lead;
  }

  [[nodiscard]] Threat threat_of(ColorSet moves, const Cells& claimant, const Cells& rival) const {
    const Cells contested = grid_->outside(claimant, rival);
    const Cells frontier = grid_->neighbors(rival) & contested;
    Threat threat;
    int most = -1;
    for (; moves != 0; moves &= moves - 1) {
      const auto color = static_cast<Color>(std::countr_zero(moves));
      const Cells taken = grid_->taken_by(color, frontier, contested);
      const int count = taken.count();
      threat.taken = threat.taken | taken;
      threat.captures += count > 0 ? 1 : 0;
      threat.greediest = count > most ? color : threat.greediest;
      most = std::max(most, count);
    }
    return threat;
  }

  [[nodiscard]] Cells rival_after(const Threat& threat, const Cells& claimant,
                                  const Cells& rival) const {
    return threat.captures == 0 ? rival : grid_->secure(rival | threat.taken, claimant);
  }

  /// Returns whether the claimant has a winning answer to each of the rival's `moves`.
  // NOLINTNEXTLINE(misc-no-recursion): `kMaxRounds` limits the depth.
  bool answers_all(const Cells& claimant, const Cells& rival, ColorSet moves, int round) {
    while (moves != 0) {
      Threat threat = threat_of(moves, claimant, rival);
      if (!std::has_single_bit(moves)) {
        // An answer to all the moves at once leaves only the move that would block that answer.
        const Cells merged = rival_after(threat, claimant, rival);
        if (threat.captures <= 1 || margin(claimant, merged) >= kMarginToMerge) {
          if (const auto color = winning_answer(claimant, merged, moves, round)) {
            moves &= bit(*color);
            continue;
          }
        }
        threat = threat_of(bit(threat.greediest), claimant, rival);
      }
      const ColorSet move = bit(threat.greediest);
      if (!winning_answer(claimant, rival_after(threat, claimant, rival), move, round)) {
        return false;
      }
      moves &= ~move;
    }
    return true;
  }

  /// Returns a move that reaches the target, after the rival has made one of `moves` and secured
  /// at most `rival`. It is `kNoColor` if the claimant is blocked, and wins by waiting.
  // NOLINTNEXTLINE(misc-no-recursion): `kMaxRounds` limits the depth.
  std::optional<Color> winning_answer(const Cells& claimant, const Cells& rival, ColorSet moves,
                                      int round) {
    if (round == kMaxRounds || grid_->size() - rival.count() < target_ || !meter_->enter_node()) {
      return std::nullopt;
    }
    const Color rival_color =
        std::has_single_bit(moves) ? static_cast<Color>(std::countr_zero(moves)) : kNoColor;
    Claim<Words> next{
        .claimant = claimant, .rival = rival, .target = target_, .rival_color = rival_color};
    if (const std::optional<Color> color = list_answers(next, moves)) return color;

    const Answer* const answer = most_promising_answer(rival, moves);
    if (answer == nullptr && !answers_.empty()) return std::nullopt;
    const Color color = answer == nullptr ? kNoColor : answer->color;
    if (answer != nullptr) next.claimant = answer->secured;
    if (!answers_all(next.claimant, rival, colors_but(rival_color), round + 1)) return std::nullopt;
    proved_.add(next);
    return color;
  }

  /// Lists the claimant's captures in `answers_`, unless it can return one that is known to win.
  std::optional<Color> list_answers(Claim<Words> claim, ColorSet moves) {
    const Cells claimant = claim.claimant;
    const Cells contested = grid_->outside(claimant, claim.rival);
    const Cells frontier = grid_->neighbors(claimant) & contested;
    std::optional<Color> winner;
    answers_.clear();
    for (ColorSet left = colors_but(claim.rival_color); left != 0; left &= left - 1) {
      const auto color = static_cast<Color>(std::countr_zero(left));
      const Cells taken = grid_->taken_by(color, frontier, contested);
      if (!taken.any()) continue;
      claim.claimant = grid_->secure(claimant | taken, claim.rival);
      if (claim.claimant.count() >= target_ || proved_.proves(claim)) {
        if ((moves & bit(color)) == 0) return color;
        winner = color;
      }
      answers_.push_back({.secured = claim.claimant, .color = color});
    }
    return winner;
  }

  /// Returns null if no listed answer is worth trying.
  [[nodiscard]] const Answer* most_promising_answer(const Cells& rival, ColorSet moves) const {
    const Answer* best = nullptr;
    int best_score = 0;
    for (const Answer& answer : answers_) {
      const int estimate = margin(answer.secured, rival);
      const int score = estimate + (kSecuredBonus * answer.secured.count()) +
                        ((moves & bit(answer.color)) == 0 ? kUnblockedBonus : 0);
      if (estimate >= kMarginToAnswer && (best == nullptr || score > best_score)) {
        best = &answer;
        best_score = score;
      }
    }
    return best;
  }

  const Grid<Words>* grid_;
  WorkMeter* meter_;
  DominanceTable<Words> proved_;
  std::vector<Answer> answers_;
  std::int16_t target_ = 0;
};

}  // namespace gridbox::spill::duel::search
