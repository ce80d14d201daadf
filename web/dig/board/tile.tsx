import type { RoundView, TileSight } from "@core/dig";
import type { JSX } from "preact";
import { countOf } from "../../shell/words";
import { Crack, Heap, Studs, Texture, Trace } from "../art/sprites";
import type { Stratum } from "../art/strata";
import { brief, exact } from "../numbers";
import "./tile.css";

interface Props {
  tile: TileSight;
  index: number;
  round: RoundView;
  stratum: Stratum;
  focusable: boolean;
}

export function TileButton({ tile, index, round, stratum, focusable }: Props): JSX.Element {
  const { width } = round.terms;
  const place = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
  const state = tile.digs === 0 ? "hole" : `standing hardness-${tile.digs}`;
  return (
    <button
      type="button"
      class={`tile ${state}${tile.pebble ? " loot" : ""}`}
      data-tile={index}
      tabIndex={focusable ? 0 : -1}
      aria-label={`${place}: ${describe(tile, round)}`}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        {tile.digs === 0 ? (
          <Hole tile={tile} round={round} />
        ) : (
          <>
            <g class="ground">
              <Texture stratum={stratum} turn={(index * 7 + Math.floor(index / width) * 11) % 31} />
              {tile.damage > 0 && <Crack damage={tile.damage} />}
              {!round.ending && (tile.digs > 1 || tile.damage > 0) && <Studs count={tile.digs} />}
            </g>
            {round.ending ? <Loot tile={tile} round={round} /> : <Marks tile={tile} />}
          </>
        )}
      </svg>
    </button>
  );
}

function describe(tile: TileSight, round: RoundView): string {
  const found = tile.pebble ? `${exact(tile.pebble)} pebble` : "empty";
  const facts =
    tile.digs === 0 ? ["hole", found] : [round.ending ? found : countOf(tile.digs, "dig")];
  if (tile.clue !== null) {
    facts.push(
      round.clue === "distance" ? `${countOf(tile.clue, "step")} away` : `${tile.clue} nearby`,
    );
  }
  if (tile.pebbleBelow) facts.push("pebble below");
  if (tile.holdsPebble !== null && !round.ending) {
    facts.push(tile.holdsPebble ? "holds pebble" : "holds nothing");
  }
  return facts.join(", ");
}

type Part = Pick<Props, "tile" | "round">;

function Loot({ tile: { pebble }, round }: Part): JSX.Element | null {
  if (!pebble) return null;
  return (
    <g class="find">
      <Heap share={pebble / round.terms.total} />
      <text x={20} y={31} class="amount">
        {brief(pebble)}
      </text>
    </g>
  );
}

function Hole({ tile, round }: Part): JSX.Element {
  const { clue, pebble, pebbleBelow } = tile;
  if (clue === null || (pebble && (round.ending || round.clue === "distance"))) {
    return (
      <>
        <Loot tile={tile} round={round} />
        {!pebble && round.canDrop && <path class="way-down" d="M13 17l7 7 7-7" />}
      </>
    );
  }
  return (
    <>
      <text x={20} y={pebbleBelow ? 15 : 20} class="clue" fill={clueColor(clue, round)}>
        {clue}
      </text>
      {Boolean(pebble) && <Trace />}
      {pebbleBelow && <path class="pebble-below" d="M12 28h16l-8 9z" />}
    </>
  );
}

/** Warm is good: a short way to go, or many neighbours. */
function clueColor(clue: number, round: RoundView): string {
  if (round.clue === "neighbours") return clue === 0 ? "#9c8b7a" : "var(--cream)";
  return ["#ff7a66", "#ff7a66", "#ffa04d", "#ffd24d", "#e9ee8a", "#a8e6b0"][clue] ?? "#8fd0ff";
}

/** What the holes above, or a scan, have told of a tile that still stands. */
function Marks({ tile: { clue, holdsPebble } }: Pick<Props, "tile">): JSX.Element | null {
  if (holdsPebble || clue === 0) {
    return (
      <g class="find">
        <Heap share={0} />
      </g>
    );
  }
  if (holdsPebble === false) return <path class="barren" d="M14 11l12 12M26 11L14 23" />;
  if (clue === null) return null;
  return (
    <text x={20} y={18} class="clue inherited">
      {clue}
    </text>
  );
}
