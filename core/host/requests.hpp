#pragma once

// The requests that `Host` answers for every game, and its replies.

#include "host/game.hpp"

namespace gridbox::host {

/// Starts a new, empty state for a record.
struct Start : StartParams {};
BOOST_DESCRIBE_STRUCT(Start, (StartParams), ())

/// Loads a save into the record that was started.
struct Load {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Load, (), ())

enum class LoadResult : std::uint8_t { Whole, FromLaterRelease };
BOOST_DESCRIBE_ENUM(LoadResult, Whole, FromLaterRelease)

/// Asks for the text of the current save.
struct Save {};

/// A reply that consists only of raw bytes.
struct RawBytes {
  std::string data;
};
BOOST_DESCRIBE_STRUCT(RawBytes, (), ())

/// Tells the host the date, for the results of the actions that follow.
struct SetDate : DeviceDate {};
BOOST_DESCRIBE_STRUCT(SetDate, (DeviceDate), ())

/// Asks for the game's view.
struct GetView : DeviceDate {};
BOOST_DESCRIBE_STRUCT(GetView, (DeviceDate), ())

/// A game's view, plus the undo and set-aside information that the host keeps.
template <class View>
struct HostView : View {
  bool can_undo = false;
  bool can_redo = false;
  std::vector<Phrase> aside = {};  ///< The summaries of the work that was set aside.
  BOOST_DESCRIBE_CLASS(HostView, (View), (can_undo, can_redo, aside), (), ())
};

/// Asks for the query string of a link to the current game.
struct GetLink {};

struct OpenLink {
  std::string query;
};
BOOST_DESCRIBE_STRUCT(OpenLink, (), (query))

/// Resumes work that was set aside. `index` is its position in the view's list.
struct Resume {
  std::uint32_t index = 0;
};
BOOST_DESCRIBE_STRUCT(Resume, (), (index))

/// Deletes a game, board or script that was set aside when a new one replaced it.
struct Discard : Resume {};
BOOST_DESCRIBE_STRUCT(Discard, (Resume), ())

/// The reply to an action or to any other request that changes the state.
template <class Event>
struct ActionResult {
  std::vector<Event> events = {};
  /// The summary of the work that this request set aside.
  std::optional<Phrase> set_aside = std::nullopt;
  /// The summary of the oldest set-aside work, if it was deleted to make room.
  std::optional<Phrase> dropped = std::nullopt;
  BOOST_DESCRIBE_CLASS(ActionResult, (), (events, set_aside, dropped), (), ())
};

}  // namespace gridbox::host
