#pragma once

/// The host's error messages, which are shown to the player in every game.
namespace gridbox::host::words {

inline constexpr auto kNothingToUndo = "there is nothing to undo";
inline constexpr auto kNothingToRedo = "there is nothing to redo";
inline constexpr auto kNotSetAside = "that is no longer set aside";
inline constexpr auto kNoRoomAside =
    "there is no room to set your work aside; discard something under Set aside first";
inline constexpr auto kDamagedLink = "it has been cut short or changed";

}  // namespace gridbox::host::words
