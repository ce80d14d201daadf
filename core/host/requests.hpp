#pragma once

// The requests that `Host` answers for every game, and its replies.

#include "host/game.hpp"

namespace gridbox::host {

/// Starts a record afresh.
struct Start : Opening {};
BOOST_DESCRIBE_STRUCT(Start, (Opening), ())

/// Takes up a save of the record that was started.
struct Load {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Load, (), ())

enum class Loaded : std::uint8_t { Whole, FromLaterRelease };
BOOST_DESCRIBE_ENUM(Loaded, Whole, FromLaterRelease)

struct Save {};

struct Bytes {
  std::string data;
};
BOOST_DESCRIBE_STRUCT(Bytes, (), ())

struct Look : Today {};
BOOST_DESCRIBE_STRUCT(Look, (Today), ())

/// A game's view, and what the host adds to it.
template <class View>
struct HostView : View {
  bool can_undo = false;
  bool can_redo = false;
  std::vector<std::string> aside = {};  ///< The summaries of the work that was set aside.
  BOOST_DESCRIBE_CLASS(HostView, (View), (can_undo, can_redo, aside), (), ())
};

struct GetLink {};

struct OpenLink {
  std::string query;
};
BOOST_DESCRIBE_STRUCT(OpenLink, (), (query))

/// Takes up work that was set aside, by its place in the view's list.
struct Resume {
  std::uint32_t index = 0;
};
BOOST_DESCRIBE_STRUCT(Resume, (), (index))

struct Discard : Resume {};
BOOST_DESCRIBE_STRUCT(Discard, (Resume), ())

/// The reply to a change.
template <class Event>
struct Outcome {
  std::vector<Event> events = {};
  std::optional<std::string> set_aside = std::nullopt;  ///< The summary of what was displaced.
  std::optional<std::string> dropped = std::nullopt;    ///< Of what gave way to that.
  BOOST_DESCRIBE_CLASS(Outcome, (), (events, set_aside, dropped), (), ())
};

}  // namespace gridbox::host
