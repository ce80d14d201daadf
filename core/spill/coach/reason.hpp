#pragma once

#include <cstdint>
#include <vector>

#include "spill/flood.hpp"

namespace gridbox::spill {

/// What can plainly be seen in favour of a move. The first that applies is the one to give.
enum class Reason : std::uint8_t {
  Floods,    ///< It takes all that is left.
  Finishes,  ///< It takes the last of its colour.
  SetsUp,    ///< It brings the last of another colour within reach.
  Nears,     ///< It brings the farthest square a move nearer, and the greedy move does not.
  Most,      ///< No move takes more squares.
  None,
};

struct Advice {
  Color color = 0;
  Reason reason = Reason::None;
  Color set_up = 0;  ///< The other colour, for `Reason::SetsUp`.

  bool operator==(const Advice&) const = default;
};

[[nodiscard]] Flood after_move(Flood flood, Color move);

/// For each square, the fewest moves that could take it, were it the only one wanted.
[[nodiscard]] std::vector<int> moves_to_each(const Flood& flood);

/// The move must take something.
[[nodiscard]] Advice explain(const Flood& flood, Color move);

}  // namespace gridbox::spill
