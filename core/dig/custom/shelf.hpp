#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/requests.hpp"
#include "dig/workshop/script.hpp"
#include "host/requests.hpp"

namespace gridbox::dig::custom {

inline constexpr std::size_t kMostModes = 100;

/// Enough to dig the largest and hardest stack right out, with every drop and tool.
inline constexpr std::size_t kMostMoves = (kMaxHitPoints + 1) * kMaxPlayable.volume();

/// A round, as all that it takes to play it again. Only the script knows what comes of that.
struct Replay {
  std::uint32_t seed = 0;
  std::vector<Move> moves = {};

  bool operator==(const Replay&) const = default;
};
BOOST_DESCRIBE_STRUCT(Replay, (), (seed, moves))
void limit(const Replay& replay, Limits& limits);

struct Tally {
  int rounds = 0;
  int wins = 0;
  std::optional<Pebble> best = std::nullopt;  ///< The highest score of a win.

  bool operator==(const Tally&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tally, (), (rounds, wins, best))
void limit(const Tally& tally, Limits& limits);

/// What the list of modes shows. It is kept, so that no script need run to draw that.
struct Title {
  std::string name;
  std::string rules = {};

  bool operator==(const Title&) const = default;
};
BOOST_DESCRIBE_STRUCT(Title, (), (name, rules))

/// A mode that the player has received.
struct Kept {
  workshop::Script script;
  Title title;
  Replay replay;
  std::vector<Spot> flags = {};
  bool is_over = false;
  Tally tally = {};

  bool operator==(const Kept&) const = default;
};
BOOST_DESCRIBE_STRUCT(Kept, (), (script, title, replay, flags, is_over, tally))

struct Modes {
  std::vector<Kept> modes = {};  ///< The one in play is the first.

  bool operator==(const Modes&) const = default;
};
BOOST_DESCRIBE_STRUCT(Modes, (), (modes))
void limit(const Modes& modes, Limits& limits);

struct Choose {
  std::uint32_t index = 0;
};
BOOST_DESCRIBE_STRUCT(Choose, (), (index))

struct Forget : Choose {};
BOOST_DESCRIBE_STRUCT(Forget, (Choose), ())

struct Retitle : Title {};
BOOST_DESCRIBE_STRUCT(Retitle, (Title), ())

/// A move that the mode has taken, and how the match then stood.
struct NoteMove {
  Move move;
  bool is_over = false;
  bool is_won = false;
  Pebble score = 0;
};
BOOST_DESCRIBE_STRUCT(NoteMove, (), (move, is_over, is_won, score))

struct ToggleFlag {
  Spot spot;
};
BOOST_DESCRIBE_STRUCT(ToggleFlag, (), (spot))

/// A round that is given up counts as lost.
struct Redeal {
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(Redeal, (), (seed))

/// The player's custom modes, each with its round and its records, as the host runs them.
struct Shelf : host::Defaults<Modes> {
  static constexpr std::array kRecords{
      host::Record{.name = "dig-custom", .version = 1, .title = "Dig, received modes"}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action = std::variant<Choose, Forget, Retitle, NoteMove, ToggleFlag, Redeal>;

  static Result<> apply(Modes& shelf, const Action& action, Turn& turn);

  static Modes view(const Modes& shelf, Day /*today*/) { return shelf; }
  static bool has_progress(const Modes& shelf) { return !shelf.modes.empty(); }
  static std::string summary(const Modes& shelf);

  /// A link is the workshop's. A script that is here already keeps its round and its records.
  static std::optional<std::string> link(const Modes& shelf);
  static Result<> open_link(Modes& shelf, std::string_view query, Turn& turn);
};

}  // namespace gridbox::dig::custom
