#pragma once

// What the page's panels show in every mode. The map itself is drawn from a `FrameData`.

#include <span>

#include "graph/session/gesture_view.hpp"
#include "graph/simulation/edit_preview.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(TypeTag<BeaconDiagnosis::Cause> /*tag*/) { return kCauseNames; }
BOOST_DESCRIBE_STRUCT(StructSpec, (), (range, max_inbound, max_outbound, cost))
BOOST_DESCRIBE_STRUCT(EditPreview, (), (cost, fed))

/// A kind of struct that the player can build.
struct PieceView : StructSpec {
  StructKind kind;
  std::optional<int> left;  ///< How many more can be placed, if that is limited.
};
BOOST_DESCRIBE_STRUCT(PieceView, (StructSpec), (kind, left))

/// The details of one struct, for the query panel and for screen readers.
struct StructView : StructSpec {
  StructKind kind = StructKind::Farm;
  Tile tile = {};
  Point at = {};  ///< Its position on the screen.
  bool active = false;
  double currency = 0;
  int progress = 0;
  double output = 0;
  std::vector<Tile> senders = {};
  std::vector<Tile> receivers = {};
};
BOOST_DESCRIBE_STRUCT(StructView, (StructSpec),
                      (kind, tile, at, active, currency, progress, output, senders, receivers))

/// The keyboard cursor, and what is under it.
struct CursorView {
  Tile tile;
  Point below;               ///< The screen position for the cursor's tooltip.
  bool is_anchored = false;  ///< Whether the cursor waits for the second of two presses.
  Surface surface = Surface::Soil;
  std::optional<StructView> occupant = std::nullopt;
  /// Whether the struct of the first press can reach this tile.
  std::optional<bool> is_in_reach = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CursorView, (), (tile, below, is_anchored, surface, occupant, is_in_reach))

struct BeaconView {
  Tile tile;
  double burn = 0;    ///< What the beacon needs per second.
  double supply = 0;  ///< What it gets per second in the steady state.
  bool is_fed = false;
  bool is_lit = false;
};
BOOST_DESCRIBE_STRUCT(BeaconView, (), (tile, burn, supply, is_fed, is_lit))

/// The queried beacon, and the reason why it is dark.
struct DiagnosisView : BeaconView {
  BeaconDiagnosis::Cause cause = BeaconDiagnosis::Cause::None;
  std::size_t structs = 0;  ///< How many structs are marked on the map.
  bool is_cut_off = false;  ///< Whether the marked structs start paths that get no currency.
  std::size_t lines = 0;    ///< How many connections are a bottleneck.
  int capacity = 0;         ///< The most that they can carry together.
};
BOOST_DESCRIBE_STRUCT(DiagnosisView, (BeaconView), (cause, structs, is_cut_off, lines, capacity))

/// The part of the view that all modes share.
struct SessionView {
  std::int64_t tick = 0;
  int structs = 0;
  int cost = 0;
  bool is_idle = false;
  std::vector<BeaconView> beacons;
  bool letters_beacons = false;             ///< Whether the beacons are called A, B, C and so on.
  std::optional<EditPreview> edit_preview;  ///< The effect of the edit that is about to be made.
  std::optional<StructView> query;
  std::optional<DiagnosisView> diagnosis;
  int selected = 0;  ///< How many structs are selected.
  ClockSpeed clock;
  std::span<const int> speeds = kSpeeds;
  ToolSettings tools;
  std::size_t copied = 0;  ///< How many structs are on the clipboard.
  std::optional<CursorView> cursor;
  std::optional<TutorialStep> tutorial;
  std::optional<GestureKind> gesture;  ///< The kind of gesture that a tutorial or a hint asks for.
  std::optional<HandView> hand;
  std::optional<CarriedView> carried;
  bool tap_connects = false;  ///< Whether a tap on another struct can connect the queried one.
  std::vector<LogMessage> log;
  std::vector<PieceView> pieces = {};
};
void inline_fields(TypeTag<ClockSpeed>);
BOOST_DESCRIBE_STRUCT(SessionView, (),
                      (tick, structs, cost, is_idle, beacons, letters_beacons, edit_preview, query,
                       diagnosis, selected, clock, speeds, tools, copied, cursor, tutorial, gesture,
                       hand, carried, tap_connects, log, pieces))

[[nodiscard]] SessionView session_view(const Session& session);
[[nodiscard]] std::vector<BeaconView> beacon_views(const Simulation& simulation);
[[nodiscard]] StructView struct_view(const World& world, StructId id, const Camera& camera);

}  // namespace gridbox::graph
