#pragma once

#include "graph/play/session.hpp"

/// What the passing of time does to a session.
namespace gridbox::graph {

/// Reads the clock, and runs one slice of the ticks that are then owed.
void pass_time(Session& session, const command::Advance& advance);

/// An edit must not take effect in the past, so this runs the owed ticks first. Returns false if
/// there are so many that the page would stall.
[[nodiscard]] bool catch_up_for_edit(Session& session);

/// Whether a puzzle can be left without ticks until the player acts: it is won and built, or no
/// struct sends anything. Savings do not count in a puzzle, so nothing is lost.
[[nodiscard]] bool is_settled(const Session& session);

/// Notes a win, and in Frontier reveals the next beacon.
void note_win(Session& session);

}  // namespace gridbox::graph
