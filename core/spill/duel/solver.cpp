#include "spill/duel/solver.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "spill/duel/search/negamax.hpp"

namespace gridbox::spill::duel {
namespace {

static_assert(search::kIdleLimit == kMaxIdleMoves);

template <int Words>
class BitboardSolver final : public Solver {
public:
  BitboardSolver(const Position& start, std::size_t memory_limit)
      : grid_(start.board(), start.colors(), meter_), negamax_(grid_, meter_, memory_limit) {}

  SearchResult solve(const Position& position, const SearchOptions& options) override {
    if (position.is_over()) return {.evaluation = {.lead = position.lead(), .is_exact = true}};
    meter_.restart(options.work_limit, options.should_stop);
    const search::Node<Words> root = node_for(position);
    const std::vector<search::Move<Words>> moves = greediest_first(root, options.seed);

    search::ScoredMove best{.value = 0};
    const auto search_to = [&](int depth) {
      const std::optional<search::ScoredMove> found = negamax_.best_of(moves, depth, best.value);
      best = found.value_or(best);
      return found.has_value();
    };
    // Each search gives the next its first guess and its order of moves, and is the answer if the
    // next is stopped. The depth grows by two, so the same player always has the last move.
    const int last_depth =
        std::min(options.depth.value_or(depth_before_solving(root)), search::kToTheEnd - 1);
    search_to(1);
    for (int depth = 2 + (last_depth % 2); depth <= last_depth; depth += 2) {
      if (!search_to(depth)) break;
    }
    const bool is_exact = !options.depth && !meter_.stopped() && search_to(search::kToTheEnd);

    const int lead = position.to_move() == Side::First ? best.value : -best.value;
    return {.evaluation = {.move = best.color, .lead = lead, .is_exact = is_exact},
            .nodes = meter_.nodes(),
            .work = meter_.work()};
  }

private:
  [[nodiscard]] search::Node<Words> node_for(const Position& position) const {
    const auto player_on = [&](Side side) {
      search::Player<Words> player{.area = {}, .secured = {}, .color = position.color(side)};
      for (int cell = 0; cell < grid_.size(); ++cell) {
        if (position.owner(cell) == side) player.area.add(grid_.bit_of(cell));
      }
      return player;
    };
    search::Node<Words> node{.mover = player_on(position.to_move()),
                             .waiter = player_on(other(position.to_move())),
                             .idle_moves = position.idle_moves()};
    node.mover.secured = grid_.secure(node.mover.area, node.waiter.area);
    node.waiter.secured = grid_.secure(node.waiter.area, node.mover.area);
    return node;
  }

  /// The search returns the first of the best moves, so this order makes its play look natural.
  [[nodiscard]] std::vector<search::Move<Words>> greediest_first(const search::Node<Words>& root,
                                                                 std::uint32_t seed) const {
    std::vector<search::Move<Words>> moves;
    search::list_moves(root, grid_, moves);
    std::ranges::rotate(moves, moves.begin() + (seed % moves.size()));
    for (auto next = moves.begin(); next != moves.end(); ++next) {
      const auto area = [](const auto& move) { return move.next.waiter.area.count(); };
      const auto greediest = std::ranges::max_element(next, moves.end(), {}, area);
      std::rotate(next, greediest, greediest + 1);
    }
    return moves;
  }

  /// Returns how deep to look before searching to the end: 7 moves at the start of the standard
  /// board, and 35 on the large one, where a proof is out of reach. With three colours every move
  /// is forced, so there is nothing to prepare.
  [[nodiscard]] int depth_before_solving(const search::Node<Words>& root) const {
    if (grid_.colors() == kMinColors) return 1;
    const int contested = root.contested(grid_).count();
    return (2 * (contested * contested / 800)) + 1;
  }

  search::WorkMeter meter_;
  search::Grid<Words> grid_;
  search::Negamax<Words> negamax_;
};

}  // namespace

std::unique_ptr<Solver> Solver::create(const Position& start, std::size_t memory_limit) {
  constexpr auto kWordsFor = [](int cells) {
    return (cells + search::kWordBits - 1) / search::kWordBits;
  };
  const int words = kWordsFor(start.board().size());
  if (words <= 1) return std::make_unique<BitboardSolver<1>>(start, memory_limit);
  if (words <= 2) return std::make_unique<BitboardSolver<2>>(start, memory_limit);
  if (words <= 16) return std::make_unique<BitboardSolver<16>>(start, memory_limit);
  return std::make_unique<BitboardSolver<kWordsFor(kMaxSide * kMaxSide)>>(start, memory_limit);
}

}  // namespace gridbox::spill::duel
