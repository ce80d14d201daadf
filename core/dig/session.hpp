#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "common/names.hpp"
#include "dig/modes/motherlode.hpp"
#include "dig/modes/normal.hpp"
#include "dig/modes/prospector.hpp"
#include "dig/round/round.hpp"

namespace gridbox::dig {

/// One stack from the workshop, played for nothing.
struct Trial {
  Records records = {};

  void settle(const Round& round) { records.add(round); }

  bool operator==(const Trial&) const = default;
};

/// A mode, and how far the player has come in it.
using Career = std::variant<Normal, Motherlode, Prospector, Trial>;

enum class Mode : std::uint8_t { Normal, Motherlode, Prospector, Trial };
inline constexpr Names<Mode, std::variant_size_v<Career>> kModeNames{
    {"normal", "motherlode", "prospector", "trial"}};

/// Everything that a player can do. The host supplies seeds and dates.
namespace command {

/// Digs a tile that stands, and drops through one that has burst.
struct Tap {
  int tile = 0;
};

/// Deals the next stack, once this one is over.
struct Next {
  std::uint32_t seed = 0;
};

struct Buy {
  Upgrade upgrade = Upgrade::Digs;
};

struct OpenDaily {
  Day today = 0;
};

struct LeaveDaily {};

}  // namespace command

using Command = std::variant<Move, command::Tap, command::Next, command::Buy, command::OpenDaily,
                             command::LeaveDaily>;

/// All that one mode keeps for a player.
struct Session {
  Career career;
  Round round;

  /// In Prospector, whichever of the daily and the ordinary round is not being played.
  std::optional<Round> other_round = std::nullopt;

  /// A trial has no stack of its own, so it cannot be started this way.
  [[nodiscard]] static Result<Session> first(Mode mode, std::uint32_t seed);

  [[nodiscard]] Mode mode() const { return static_cast<Mode>(career.index()); }

  /// The one door for changes. A command that is refused changes nothing.
  Result<> apply(const Command& command);

  bool operator==(const Session&) const = default;
};

}  // namespace gridbox::dig
