import type { Clue, TileSight } from "@core/dig";
import type { ComponentChildren, JSX } from "preact";
import { countOf } from "../../shell/words";
import { Crack, Heap, Pennant, Studs, Texture, Trace } from "../art/sprites";
import type { Stratum } from "../art/strata";
import { brief, exact } from "../numbers";
import "./tile.css";

/** What a mode adds to a tile. */
export interface Overlay {
  /** SVG. The tile is 40 units square. */
  art: ComponentChildren;
  /** Draws it under the tile's own marks, and not over them. */
  isUnder?: boolean;
  /** For the end of the tile's label. */
  words?: string;
}

/** What the tiles of a board have in common. */
interface Setting {
  width: number;
  stratum: Stratum;
  clue: Clue;
  total: number;
  over: boolean;
  canDrop: boolean;
}

interface Props {
  tile: TileSight;
  index: number;
  setting: Setting;
  overlays?: Overlay[];
  focusable: boolean;
}

export function TileButton({ tile, index, setting, overlays = [], focusable }: Props): JSX.Element {
  const { width, stratum, over } = setting;
  const place = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
  const state =
    tile.digs === 0
      ? "hole"
      : `standing hardness-${tile.digs}${tile.holdsPebble === false ? " barren" : ""}`;
  const loot = tile.pebble ? (isLode(tile, setting) ? "loot lode" : "loot") : "";
  const facts = [...describe(tile, setting), ...overlays.flatMap(({ words }) => words ?? [])];
  const drawn = (isUnder: boolean): ComponentChildren =>
    overlays.map((overlay) => Boolean(overlay.isUnder) === isUnder && overlay.art);
  return (
    <button
      type="button"
      class={`tile ${state} ${loot}`}
      data-tile={index}
      tabIndex={focusable ? 0 : -1}
      aria-label={`${place}: ${facts.join(", ")}`}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        {tile.digs === 0 ? (
          <>
            {drawn(true)}
            <Hole tile={tile} setting={setting} />
          </>
        ) : (
          <>
            <g class="ground">
              <Texture stratum={stratum} turn={(index * 7 + Math.floor(index / width) * 11) % 31} />
              {tile.damage > 0 && <Crack damage={tile.damage} />}
              {!over && (tile.digs > 1 || tile.damage > 0) && <Studs count={tile.digs} />}
            </g>
            {drawn(true)}
            {over ? (
              <Loot tile={tile} setting={setting} />
            ) : (
              <Marks tile={tile} setting={setting} />
            )}
            {tile.flagged && <Pennant />}
          </>
        )}
        {drawn(false)}
      </svg>
    </button>
  );
}

function isLode({ pebble }: TileSight, { clue, total, over }: Setting): boolean {
  return over && clue === "distance" && pebble === total;
}

function describe(tile: TileSight, setting: Setting): string[] {
  const found = tile.pebble ? `${exact(tile.pebble)} pebble` : "empty";
  const facts =
    tile.digs === 0 ? ["hole", found] : [setting.over ? found : countOf(tile.digs, "dig")];
  if (tile.clue !== null) {
    facts.push(
      setting.clue === "distance" ? `${countOf(tile.clue, "step")} away` : `${tile.clue} nearby`,
    );
  }
  if (tile.pebbleBelow) facts.push("pebble below");
  if (tile.holdsPebble !== null && !setting.over) {
    facts.push(tile.holdsPebble ? "holds pebble" : "holds nothing");
  }
  if (tile.flagged) facts.push("flagged");
  if (isLode(tile, setting)) facts.push("the motherlode");
  return facts;
}

type Part = Pick<Props, "tile" | "setting">;

function Loot({ tile: { pebble }, setting }: Part): JSX.Element | null {
  if (!pebble) return null;
  return (
    <g class="find">
      <Heap share={pebble / setting.total} />
      <text x={20} y={31} class="amount">
        {brief(pebble)}
      </text>
    </g>
  );
}

function Hole({ tile, setting }: Part): JSX.Element {
  const { clue, pebble, pebbleBelow } = tile;
  if (clue === null || (pebble && (setting.over || setting.clue === "distance"))) {
    return (
      <>
        <Loot tile={tile} setting={setting} />
        {!pebble && setting.canDrop && <path class="way-down" d="M13 17l7 7 7-7" />}
      </>
    );
  }
  // A find with nothing left around it has earned the middle.
  const isDone = clue === 0 && Boolean(pebble);
  return (
    <>
      {isDone && <Heap share={0.1} />}
      <text
        x={isDone ? 7 : 20}
        y={isDone ? 32 : pebbleBelow ? 15 : 20}
        class={isDone ? "clue done" : "clue"}
        fill={clueColor(clue, setting)}
      >
        {clue}
      </text>
      {Boolean(pebble) && !isDone && <Trace />}
      {pebbleBelow && <path class="pebble-below" d="M12 28h16l-8 9z" />}
    </>
  );
}

/** Warm is good: a short way to go, or many neighbours. */
function clueColor(clue: number, setting: Setting): string {
  if (setting.clue === "neighbours") return clue === 0 ? "#9c8b7a" : "var(--cream)";
  return ["#ff7a66", "#ff7a66", "#ffa04d", "#ffd24d", "#e9ee8a", "#a8e6b0"][clue] ?? "#8fd0ff";
}

/** What the holes above, or a tool, have told of a tile that still stands. */
function Marks({ tile: { clue, holdsPebble }, setting }: Part): JSX.Element {
  const isFound = setting.clue === "distance" && clue === 0;
  return (
    <>
      {(holdsPebble || isFound) && (
        <g class="find">
          <Heap share={0} />
        </g>
      )}
      {holdsPebble === false && clue === null && <path class="cross" d="M16 14l8 8M24 14l-8 8" />}
      {clue !== null && !isFound && (
        <text x={20} y={holdsPebble ? 27 : 18} class={holdsPebble ? "amount" : "clue inherited"}>
          {clue}
        </text>
      )}
    </>
  );
}
