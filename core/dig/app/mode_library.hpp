#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/app/requests.hpp"
#include "dig/app/script_links.hpp"
#include "dig/app/scripted_challenges.hpp"
#include "dig/migrations/migrations.hpp"
#include "dig/scripting/saved_mode.hpp"
#include "dig/scripting/scripted_round.hpp"

namespace gridbox::dig {

/// A link cannot add a mode beyond this many. A merge can, because it must keep every mode.
inline constexpr std::size_t kMostModes = 100;

struct ReceivedModes {
  std::vector<SavedMode> modes = {};  ///< The first one is being played.
  /// The first mode's round. It is not saved: `RestoreDeal` and `RestoreMove` rebuild it.
  std::optional<ScriptedRound> round = std::nullopt;

  /// Gives a mode another round, and returns the one that it had. The log of `incoming` is ignored.
  /// If there is no such mode, it is added.
  std::optional<SavedMode> replace_round(SavedMode incoming);
};
BOOST_DESCRIBE_STRUCT(ReceivedModes, (), (modes))
namespace action {

struct ChooseMode {
  std::uint32_t index = 0;
};
BOOST_DESCRIBE_STRUCT(ChooseMode, (), (index))

struct DeleteMode : ChooseMode {};
BOOST_DESCRIBE_STRUCT(DeleteMode, (ChooseMode), ())

/// Starts a new round. If the current round has been begun but not finished, it counts as lost.
struct Redeal {
  std::uint32_t seed = 0;
};
BOOST_DESCRIBE_STRUCT(Redeal, (), (seed))

/// Deals the saved round again, given what the script declared and what its functions did.
struct RestoreDeal : ScriptDeclarations {
  std::vector<HookResult> results;
};
BOOST_DESCRIBE_STRUCT(RestoreDeal, (ScriptDeclarations), (results))

/// Plays the saved round's next move again, given what the script's hooks did in that move.
struct RestoreMove {
  std::vector<HookResult> results;
};
BOOST_DESCRIBE_STRUCT(RestoreMove, (), (results))

/// A new move, with what the script's hooks did in it.
struct ScriptedMove : Move {
  std::vector<HookResult> results = {};
};
BOOST_DESCRIBE_STRUCT(ScriptedMove, (Move), (results))

}  // namespace action

BOOST_DESCRIBE_STRUCT(SpecialTile, (), (name, icon))

struct SavedModeView : SavedMode {
  GameTotals totals;
};
BOOST_DESCRIBE_STRUCT(SavedModeView, (SavedMode), (totals))

struct ModeLibraryView {
  std::vector<SavedModeView> modes = {};
  std::optional<RoundView> round = std::nullopt;  ///< This is empty until the round is restored.
  std::vector<SpecialTile> specials = {};
  std::string message = {};
};
BOOST_DESCRIBE_STRUCT(ModeLibraryView, (), (modes, round, specials, message))

/// The scripted modes that a player has received, as a game for the host.
///
/// A script runs in a worker, outside the core. The page sends each move here together with what
/// the script did, and the round is played here. So only the core decides the score and the result.
struct ModeLibrary : host::GameBase<ReceivedModes, SavedMode, Event>, LinkBase64Queries {
  static constexpr std::array kRecords{
      host::Record{.name = "dig-custom", .migrations = migrations::kReceivedModes}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action =
      std::variant<action::ScriptedMove, action::ToggleFlag, action::Redeal, action::ChooseMode,
                   action::DeleteMode, action::RestoreDeal, action::RestoreMove>;
  using Queries = mp11::mp_list<ReadLinkBytes, WriteLinkBytes>;
  using Challenges = ScriptedChallenges;

  static Result<> apply(ReceivedModes& state, const Action& action, ActionEffects& effects);
  static ModeLibraryView view(const ReceivedModes& state, Day today);

  static bool has_progress(const ReceivedModes& state) { return !state.modes.empty(); }
  static bool has_progress(const SavedMode& mode) { return mode.is_under_way(); }
  static Phrase summary(const ReceivedModes& state);
  static Phrase summary(const SavedMode& mode);

  /// A round is set aside by a link or a challenge to the same mode, or by a merge.
  static std::optional<SavedMode> exchange(ReceivedModes& state, SavedMode incoming);

  /// A link holds a script and a seed. A mode that is already here keeps its results, and keeps
  /// its round if that is on the same stack.
  static std::optional<std::string> link(const ReceivedModes& state);
  static Result<> open_link(ReceivedModes& state, std::string_view query, ActionEffects& effects);
};

/// The round is left out, because it follows from what is saved.
inline bool operator==(const ReceivedModes& a, const ReceivedModes& b) {
  return a.modes == b.modes;
}

}  // namespace gridbox::dig
