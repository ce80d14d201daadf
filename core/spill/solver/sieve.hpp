#pragma once

#include <cstdint>
#include <vector>

#include "spill/solver/crew.hpp"
#include "spill/solver/lineup.hpp"

namespace gridbox::spill::solver {

/// Drops each candidate whose reach lies within another's. Of equal ones, the first stays.
class Sieve {
public:
  /// The crew must outlive the sieve.
  Sieve(int regions, Crew& crew) : words_(words_for(regions)), crew_(&crew), lineup_(regions) {}

  /// The candidates must come in order of rank, and may leave in another.
  void run(std::vector<Candidate>& candidates);

private:
  enum class Range : std::uint8_t { OwnBlock, AllLater };

  void sift(std::vector<Candidate>& candidates, Range range);

  int words_;
  Crew* crew_;
  Lineup lineup_;
  std::vector<Candidate> scratch_;
};

}  // namespace gridbox::spill::solver
