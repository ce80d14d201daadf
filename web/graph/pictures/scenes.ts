// The small scenes that demonstrate one idea each. A scene is 104 wide and 72 tall.
import type { StructKind } from "@core/classic";

type Place = [x: number, y: number];

export interface Scene {
  ground?: { surface: "soil" | "water" | "rock"; path: string; grows?: boolean }[];
  buildings: [StructKind, ...Place][];
  /** Each line joins two buildings, by their positions in the list. */
  lines?: [from: number, to: number, width?: number][];
  hand?: { at: Place; to?: Place; holds?: boolean };
}

/** Returns the path of a rectangle. */
const patch = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Returns a scene in which one piece sends to a lighthouse, across some ground. */
function sending(kind: StructKind, ground: Scene["ground"], width?: number): Scene {
  return {
    ground,
    buildings: [
      [kind, 16, 38],
      ["beacon", 84, 38],
    ],
    lines: [[0, 1, width]],
  };
}

export const scenes = {
  connect: { ...sending("command", []), hand: { at: [16, 38], to: [84, 38] } },
  place: {
    ground: [{ surface: "water", path: patch(26, 0, 12, 72) + patch(64, 0, 12, 72) }],
    buildings: [
      ["command", 13, 54],
      ["relay", 51, 26],
      ["beacon", 89, 44],
    ],
    lines: [
      [0, 1],
      [1, 2],
    ],
    hand: { at: [13, 54], to: [51, 26] },
  },
  move: { buildings: [["relay", 26, 24]], hand: { at: [26, 24], to: [76, 40], holds: true } },
  farm: { buildings: [["farm", 52, 28]], hand: { at: [52, 28] } },
  pay: {
    buildings: [
      ["command", 18, 36],
      ["farm", 84, 36],
    ],
    lines: [[0, 1]],
    hand: { at: [18, 36], to: [84, 36] },
  },
  harvest: {
    ground: [{ surface: "soil", path: patch(20, 8, 64, 56), grows: true }],
    buildings: [["farm", 52, 36]],
  },
  hub: {
    buildings: [
      ["command", 12, 36],
      ["hub", 42, 36],
      ["beacon", 64, 16],
      ["beacon", 90, 36],
      ["beacon", 64, 56],
    ],
    lines: [
      [0, 1],
      [1, 2],
      [1, 3],
      [1, 4],
    ],
  },
  tower: sending("tower", [{ surface: "rock", path: patch(40, 0, 20, 72) }]),
  trunk: sending("trunk", [], 8),
  lens: sending("lens", [{ surface: "water", path: patch(32, 0, 38, 72) }]),
  pump: {
    ground: [
      { surface: "water", path: patch(12, 24, 22, 24) },
      { surface: "soil", path: patch(34, 8, 56, 56), grows: true },
    ],
    buildings: [
      ["pump", 45, 36],
      ["farm", 72, 36],
    ],
  },
} satisfies Record<string, Scene>;

export type SceneName = keyof typeof scenes;
