#pragma once

#include <cstddef>
#include <cstdint>

#include "spill/duel/search/hash_table.hpp"
#include "spill/duel/search/node.hpp"

namespace gridbox::spill::duel::search {

/// A position of the relaxed game, with the rival to move, and what the claimant must secure.
template <int Words>
struct Claim {
  CellSet<Words> claimant;  ///< The claimant's secured cells.
  CellSet<Words> rival;     ///< The rival's secured cells.
  std::int16_t target = 0;
  Color rival_color = kNoColor;  ///< The colour that the rival cannot pick, if one is known.

  [[nodiscard]] bool is_used() const { return target > 0; }
  [[nodiscard]] std::uint64_t hash() const { return claimant.hash(); }

  /// Whether a proof of this claim also proves the other, in which the rival is no better off.
  [[nodiscard]] bool implies(const Claim& other) const {
    return claimant == other.claimant && rival.contains(other.rival) && target >= other.target &&
           (rival_color == kNoColor || rival_color == other.rival_color);
  }
};

/// Remembers proved claims. Those with the same cells for the claimant share a bucket, so one
/// look-up finds any of them that implies a new claim.
template <int Words>
class DominanceTable {
public:
  explicit DominanceTable(std::size_t bytes) : claims_(bytes) {}

  [[nodiscard]] bool proves(const Claim<Words>& claim) {
    const auto implies_claim = [&claim](const Claim<Words>& known) { return known.implies(claim); };
    return claims_.find(claim.hash(), implies_claim) != nullptr;
  }

  void add(const Claim<Words>& claim) {
    claims_.store(claim, [&claim](const Claim<Words>& known) { return claim.implies(known); });
  }

private:
  HashTable<Claim<Words>, 4> claims_;
};

}  // namespace gridbox::spill::duel::search
