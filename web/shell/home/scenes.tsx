// The large pictures of the games. Each is 160×120, and a square card shows only its middle.
import bone from "@pictures/bone";
import tree from "@pictures/evergreen-tree";
import gem from "@pictures/gem-stone";
import house from "@pictures/house";
import pick from "@pictures/pick";
import type { JSX } from "preact";
import { GameIcon } from "../game-icon";
import type { GameEntry } from "../route";
import { type Art, Picture } from "../ui/picture";

function Placed({
  art,
  x,
  y,
  size,
}: {
  art: Art;
  x: number;
  y: number;
  size: number;
}): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`} font-size={size}>
      <Picture art={art} />
    </g>
  );
}

const PAINTS = ["#1fa2ff", "#ffd21f", "#ff3b5c", "#2fd566", "#9b5cff"];
/** Each digit is a place in `PAINTS`. The first paint has flooded the top left. */
const BOARD = ["00000142", "00000431", "00001423", "00013224", "04113312", "33422144"];

function SpillScene(): JSX.Element {
  return (
    <>
      <path d="M0 0h160v120H0z" fill={PAINTS[0]} />
      {BOARD.flatMap((row, y) =>
        [...row].map((paint, x) => (
          <rect
            key={`${x},${y}`}
            x={20 * x}
            y={20 * y}
            width="20.4"
            height="20.4"
            fill={PAINTS[Number(paint)]}
            shape-rendering="crispEdges"
          />
        )),
      )}
      <path d="M50 14c9 12 14 19 14 26a14 14 0 0 1-28 0c0-7 5-14 14-26z" fill="#fff" />
      <path
        d="M43 41a7 7 0 0 0 6 7"
        fill="none"
        stroke="#9ad6ff"
        stroke-width="3"
        stroke-linecap="round"
      />
    </>
  );
}

function DigScene(): JSX.Element {
  return (
    <>
      <path d="M0 0h160v40H0z" fill="#aee3ff" />
      <path d="M0 32q40-8 80-2t80-2v20H0z" fill="#6fb545" />
      <path d="M0 42q40-5 80 0t80-2v50H0z" fill="#9a6238" />
      <path d="M0 80q40 8 80 0t80 2v38H0z" fill="#c4643c" />
      <path d="M68 29l26 2v30a27 27 0 1 1-26 0z" fill="#33220f" />
      <path
        d="M12 98h.1M36 106h.1M124 100h.1M132 58h.1M148 110h.1M116 52h.1M8 58h.1M146 70h.1"
        stroke="#0003"
        stroke-width="7"
        stroke-linecap="round"
      />
      <Placed art={bone} x={25} y={52} size={22} />
      <Placed art={gem} x={61} y={66} size={40} />
      <Placed art={pick} x={95} y={3} size={38} />
    </>
  );
}

function GraphScene(): JSX.Element {
  return (
    <>
      <path d="M0 0h160v120H0z" fill="#24357a" />
      <path
        d="M26 16h.1M44 40h.1M10 48h.1M96 8h.1M128 64h.1M150 72h.1"
        stroke="#fff"
        stroke-width="2.5"
        stroke-linecap="round"
      />
      <path d="M0 84h160v36H0z" fill="#2a62b0" />
      <path d="M70 28 160 0v54z" fill="#ffe27a" opacity="0.7" />
      <circle cx="70" cy="28" r="19" fill="#ffe27a" opacity="0.3" />
      <ellipse cx="80" cy="110" rx="76" ry="32" fill="#e5c98f" />
      <ellipse cx="80" cy="107" rx="68" ry="27" fill="#5aa866" />
      <path d="M63 36h14l5 56H58z" fill="#fff" />
      <path
        d="M62 47h16l1 11H61zM60 69h20l1 11H59zM60 21l10-11 10 11zM59 34h22v4H59z"
        fill="#e5384f"
      />
      <path d="M63 21h14v13H63z" fill="#ffd21f" />
      <path d="m76 92 34 12" stroke="#ffe27a" stroke-width="2.5" />
      <path d="M84 95h.1M96 99h.1" stroke="#fff" stroke-width="6" stroke-linecap="round" />
      <Placed art={tree} x={26} y={76} size={28} />
      <Placed art={house} x={103} y={82} size={28} />
    </>
  );
}

const scenes: Record<string, () => JSX.Element> = {
  spill: SpillScene,
  dig: DigScene,
  graph: GraphScene,
};

/** A game that has no scene shows its icon. */
export function GameScene({ game }: { game: GameEntry }): JSX.Element {
  const Scene = scenes[game.id];
  if (!Scene) return <GameIcon game={game} />;
  return (
    <svg viewBox="0 0 160 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Scene />
    </svg>
  );
}
