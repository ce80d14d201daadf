import type { TileView } from "@core/dig";
import type { ComponentChildren, JSX } from "preact";
import { LOCALE, t } from "../../shell/messages";
import { Crack, Heap, Pennant, Studs, Texture } from "../art/sprites";
import type { Stratum } from "../art/strata";
import { brief } from "../numbers";
import { Clue, type ClueRules, clueText, describeClue, isZero } from "./clue";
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
interface BoardContext extends ClueRules {
  width: number;
  stratum: Stratum;
  total: number;
  over: boolean;
  /** Whether the next tap on a hole drops through it. */
  isDropping: boolean;
}

interface ArtProps {
  tile: TileView;
  index: number;
  context: BoardContext;
  overlays?: TileOverlay[];
}

interface Props extends ArtProps {
  focusable: boolean;
  /** Whether a double tap digs twice, as it should on a hard tile that the player has begun. */
  repeats: boolean;
}

const factList = new Intl.ListFormat(LOCALE, { type: "unit" });

export function TileButton({ focusable, repeats, ...art }: Props): JSX.Element {
  const { tile, index, context, overlays = [] } = art;
  const facts = [...describe(tile, context), ...overlays.flatMap(({ words }) => words ?? [])];
  return (
    <button
      type="button"
      class={tileClass(tile, context)}
      data-tile={index}
      data-repeats={repeats || undefined}
      tabIndex={focusable ? 0 : -1}
      aria-label={t("dig.tile.label", {
        ...placeOf(index, context.width),
        facts: factList.format(facts),
      })}
    >
      <TileArt {...art} />
    </button>
  );
}

/** Returns a tile's row and column, counted from 1. */
export function placeOf(index: number, width: number): { row: number; column: number } {
  return { row: Math.floor(index / width) + 1, column: (index % width) + 1 };
}

/** Returns the classes of the element that holds a `TileArt`. */
export function tileClass(tile: TileView, context: BoardContext): string {
  const state =
    tile.digs === 0
      ? "hole"
      : `standing hardness-${tile.digs}${tile.holdsPebble === false ? " barren" : ""}`;
  const loot = tile.pebble ? (isTreasure(tile, context) ? "loot treasure" : "loot") : "";
  return `tile ${state} ${loot}`;
}

export function TileArt({ tile, index, context, overlays = [] }: ArtProps): JSX.Element {
  const { width, stratum, over } = context;
  const drawn = (isUnder: boolean): ComponentChildren =>
    overlays.map((overlay) => Boolean(overlay.isUnder) === isUnder && overlay.art);
  return (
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
          {over ? <Loot tile={tile} context={context} /> : <Marks tile={tile} context={context} />}
          {tile.flagged && <Pennant />}
        </>
      )}
      {drawn(false)}
    </svg>
  );
}

function isTreasure({ pebble }: TileView, { clue, total, over }: BoardContext): boolean {
  return over && clue === "distance" && pebble === total;
}

function describe(tile: TileView, context: BoardContext): string[] {
  const found = tile.pebble ? t("dig.tile.pebbles", { pebbles: tile.pebble }) : t("dig.tile.empty");
  const facts =
    tile.digs === 0
      ? [t("dig.tile.hole"), found]
      : [context.over ? found : t("dig.tile.digs", { digs: tile.digs })];
  if (tile.clue !== null) facts.push(describeClue(tile.clue, context));
  if (tile.pebbleBelow) facts.push(t("dig.tile.pebblesBelow"));
  if (tile.holdsPebble !== null && !context.over) {
    facts.push(t(tile.holdsPebble ? "dig.tile.holdsPebbles" : "dig.tile.holdsNothing"));
  }
  if (tile.flagged) facts.push(t("dig.tile.flagged"));
  if (isTreasure(tile, context)) facts.push(t("dig.tile.treasure"));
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
  // A find that the Ghost has left without a number shows no amount, which would look like one.
  const isHaunted = context.clueStyle === "missesOnly" && Boolean(pebble) && !context.over;
  if ((clue === null && !isHaunted) || (pebble && (context.over || context.clue === "distance"))) {
    return (
      <>
        <Loot tile={tile} context={context} />
        {!pebble && context.isDropping && <path class="way-down" d="M13 17l7 7 7-7" />}
      </>
    );
  }
  // Once no pebble is left around a find, its heap replaces the 0, which would look like its value.
  const isDone = isZero(clue, context) && Boolean(pebble);
  return (
    <>
      {isDone || clue === null ? (
        <Heap share={0.1} />
      ) : (
        <Clue value={clue} rules={context} y={pebbleBelow ? 17 : 20} />
      )}
      {pebbleBelow && <path class="pebble-below" d="M12 28h16l-8 9z" />}
    </>
  );
}

/** Draws what the player knows about an undug tile from a tool, or from the holes above it. */
function Marks({ tile: { clue, holdsPebble }, context }: TilePartProps): JSX.Element {
  const isFound = context.clue === "distance" && clue === 0;
  // The Horn's number lies on a tile that is known to be empty, so it is drawn as if in a hole.
  if (context.clue === "neighbours" && clue !== null && holdsPebble === false) {
    return (
      <>
        <circle class="echo" cx={20} cy={20} r={13} />
        <Clue value={clue} rules={context} />
      </>
    );
  }
  return (
    <>
      {(holdsPebble || isFound) && (
        <g class="find">
          <Heap share={0} />
        </g>
      )}
      {holdsPebble === false && clue === null && <path class="cross" d="M16 14l8 8M24 14l-8 8" />}
      {clue !== null && !isFound && (
        <text
          x={20}
          y={holdsPebble ? 27 : 18}
          class={holdsPebble ? "amount" : `clue inherited ${context.clueStyle}`}
        >
          {clueText(clue, context)}
        </text>
      )}
    </>
  );
}
