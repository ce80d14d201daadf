#include <gridbox/solver.hpp>
#include <iostream>

int main() {
  const gridbox::solver::Board board{3, 3, {7, 1, 1, 1, 1, 2, 2, 2, 7}};
  const gridbox::solver::Solution solution = gridbox::solver::solve(board);
  for (const int move : solution.moves) std::cout << move << ' ';
  std::cout << (solution.optimal() ? "is optimal\n" : "is the best known\n");
}
