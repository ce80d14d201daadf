import type { RunPicture } from "@core/frontier";
import type { JSX } from "preact";
import { ChallengeDialog } from "../../shell/challenge/dialog";
import type { ChallengeGame } from "../../shell/challenge/game";
import type { OpenedChallenge } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { clockTime } from "../../shell/words";
import type { FrontierStore } from "../store";
import "./challenge.css";
import { PATH } from "./dialog";

const SURFACES = { ".": "soil", "~": "water", "^": "rock" };

/** Draws a run's map from far above, with a dot for each building and a light for each lighthouse. */
function RunMap({ frame }: { frame: RunPicture }): JSX.Element {
  const { rows, beacons, structs, connections } = frame;
  const tilesOf = (sign: string): string =>
    rows
      .flatMap((row, y) => [...row].map((it, x) => (it === sign ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  const lines = connections.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`);
  const dots = (tiles: typeof beacons): string => tiles.map(({ x, y }) => `M${x} ${y}h0`).join("");
  return (
    <svg
      class="run-map"
      viewBox={`0 0 ${rows[0]?.length ?? 0} ${rows.length}`}
      role="img"
      aria-label={t("graph.challenge.frontierMap", { lighthouses: beacons.length })}
    >
      {Object.entries(SURFACES).map(([sign, name]) => (
        <path key={name} class={`run-map-${name}`} d={tilesOf(sign)} />
      ))}
      <g transform="translate(0.5 0.5)">
        <path class="run-map-lines" d={lines.join("")} />
        <path class="run-map-buildings" d={dots(structs)} />
        <path class="run-map-lighthouses" d={dots(beacons)} />
      </g>
    </svg>
  );
}

interface Props {
  store: FrontierStore;
  opened: OpenedChallenge;
}

export function FrontierChallengeDialog({ store, opened }: Props): JSX.Element {
  const game: ChallengeGame<RunPicture> = {
    store,
    path: PATH,
    titleOf: () => t("graph.challenge.frontier"),
    rematch: () => void store.send("newRun", { seed: randomSeed(), isCalm: false }),
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: RunMap,
      captionOf: ({ tick }) => clockTime(tick),
    },
  };
  return <ChallengeDialog {...{ game, opened }} />;
}
