#pragma once

#include <algorithm>

#include "common/message.hpp"

namespace gridbox {

/// The help that a player has used in a puzzle.
struct Assists {
  static constexpr int kMost = 1'000'000'000;

  int hints = 0;
  int undos = 0;
  int retries = 0;
  bool was_coached = false;  ///< Whether the player saw a solution, a review or the live coach.

  /// Whether the player was shown what to do. Undos and retries are part of normal solving.
  [[nodiscard]] bool had_advice() const { return hints > 0 || was_coached; }

  /// Keeps the larger of each count, because a game's counts restart when it deals a puzzle again.
  [[nodiscard]] Assists combined_with(const Assists& other) const {
    return {.hints = std::max(hints, other.hints),
            .undos = std::max(undos, other.undos),
            .retries = std::max(retries, other.retries),
            .was_coached = was_coached || other.was_coached};
  }

  bool operator==(const Assists&) const = default;
};
BOOST_DESCRIBE_STRUCT(Assists, (), (hints, undos, retries, was_coached))
inline void validate(const Assists& assists, Validator& validator) {
  validator.range(0, Assists::kMost, assists.hints, assists.undos, assists.retries);
}
void inline_fields(TypeTag<Assists>);

}  // namespace gridbox
