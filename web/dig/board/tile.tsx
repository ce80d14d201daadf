import type { ClueKind, TileView } from "@core/dig";
import type { ComponentChildren, JSX } from "preact";
import { countOf } from "../../shell/words";
import { Crack, Heap, Pennant, Studs, Texture, Trace } from "../art/sprites";
import type { Stratum } from "../art/strata";
import { brief, exact } from "../numbers";
import "./tile.css";

/** An extra picture on a tile, such as a hazard zone or a hint's star. */
export interface TileOverlay {
  /** SVG content. The tile is 40 units wide and high. */
  art: ComponentChildren;
  /** Whether to draw it under the tile's clue and pebble, instead of over them. */
  isUnder?: boolean;
  /** Text that is added to the tile's label for screen readers. */
  words?: string;
}

/** The settings that all tiles of a board share. */
interface BoardContext {
  width: number;
  stratum: Stratum;
  clue: ClueKind;
  total: number;
  over: boolean;
  /** Whether the next tap on a hole drops through it. */
  isDropping: boolean;
}

interface Props {
  tile: TileView;
  index: number;
  context: BoardContext;
  overlays?: TileOverlay[];
  focusable: boolean;
}

export function TileButton({ tile, index, context, overlays = [], focusable }: Props): JSX.Element {
  const { width, stratum, over } = context;
  const place = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
  const state =
    tile.digs === 0
      ? "hole"
      : `standing hardness-${tile.digs}${tile.holdsPebble === false ? " barren" : ""}`;
  const loot = tile.pebble ? (isLode(tile, context) ? "loot lode" : "loot") : "";
  const facts = [...describe(tile, context), ...overlays.flatMap(({ words }) => words ?? [])];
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
            <Hole tile={tile} context={context} />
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
              <Loot tile={tile} context={context} />
            ) : (
              <Marks tile={tile} context={context} />
            )}
            {tile.flagged && <Pennant />}
          </>
        )}
        {drawn(false)}
      </svg>
    </button>
  );
}

function isLode({ pebble }: TileView, { clue, total, over }: BoardContext): boolean {
  return over && clue === "distance" && pebble === total;
}

function describe(tile: TileView, context: BoardContext): string[] {
  const found = tile.pebble ? `${exact(tile.pebble)} pebble` : "empty";
  const facts =
    tile.digs === 0 ? ["hole", found] : [context.over ? found : countOf(tile.digs, "dig")];
  if (tile.clue !== null) {
    facts.push(
      context.clue === "distance" ? `${countOf(tile.clue, "step")} away` : `${tile.clue} nearby`,
    );
  }
  if (tile.pebbleBelow) facts.push("pebble below");
  if (tile.holdsPebble !== null && !context.over) {
    facts.push(tile.holdsPebble ? "holds pebble" : "holds nothing");
  }
  if (tile.flagged) facts.push("flagged");
  if (isLode(tile, context)) facts.push("the motherlode");
  return facts;
}

type TilePartProps = Pick<Props, "tile" | "context">;

function Loot({ tile: { pebble }, context }: TilePartProps): JSX.Element | null {
  if (!pebble) return null;
  return (
    <g class="find">
      <Heap share={pebble / context.total} />
      <text x={20} y={31} class="amount">
        {brief(pebble)}
      </text>
    </g>
  );
}

function Hole({ tile, context }: TilePartProps): JSX.Element {
  const { clue, pebble, pebbleBelow } = tile;
  if (clue === null || (pebble && (context.over || context.clue === "distance"))) {
    return (
      <>
        <Loot tile={tile} context={context} />
        {!pebble && context.isDropping && <path class="way-down" d="M13 17l7 7 7-7" />}
      </>
    );
  }
  // Once no pebble is left around a find, its heap takes the centre, and the 0 moves to a corner.
  const isDone = clue === 0 && Boolean(pebble);
  return (
    <>
      {isDone && <Heap share={0.1} />}
      <text
        x={isDone ? 7 : 20}
        y={isDone ? 32 : pebbleBelow ? 15 : 20}
        class={isDone ? "clue done" : "clue"}
        fill={clueColor(clue, context)}
      >
        {clue}
      </text>
      {Boolean(pebble) && !isDone && <Trace />}
      {pebbleBelow && <path class="pebble-below" d="M12 28h16l-8 9z" />}
    </>
  );
}

/** Returns a clue's colour. For a distance, warmer colours mean that the pebble is nearer. */
function clueColor(clue: number, context: BoardContext): string {
  if (context.clue === "neighbours") return clue === 0 ? "#9c8b7a" : "var(--cream)";
  return ["#ff7a66", "#ff7a66", "#ffa04d", "#ffd24d", "#e9ee8a", "#a8e6b0"][clue] ?? "#8fd0ff";
}

/** Draws what the player knows about an undug tile from a tool, or from the holes above it. */
function Marks({ tile: { clue, holdsPebble }, context }: TilePartProps): JSX.Element {
  const isFound = context.clue === "distance" && clue === 0;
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
