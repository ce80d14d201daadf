import type { Connection, NetworkFrame } from "@core/campaign";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { tileName } from "../format";
import { nameOf } from "../pieces";
import { BuildingIcon } from "./building";
import { GroundPicture } from "./level-picture";
import "./network-picture.css";

export function litCountOf({ structs }: NetworkFrame): { lit: number; total: number } {
  const beacons = structs.filter(({ kind }) => kind === "beacon");
  return { lit: beacons.filter(({ isDark }) => !isDark).length, total: beacons.length };
}

function labelOf({ structs, connections }: NetworkFrame): string {
  const buildings = structs.map(({ kind, tile }) =>
    t("graph.describe.building", { name: nameOf(kind), place: tileName(tile) }),
  );
  const lines = connections.map(({ from, to }) =>
    t("graph.challenge.line", { from: tileName(from), to: tileName(to) }),
  );
  return [...buildings, ...lines].join(" ");
}

/** Returns the path of a line, with an arrowhead at its middle. */
function arrowPath({ from, to }: Connection): string {
  const scale = 0.3 / Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
  const tip = `M${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
  const head = `${tip}l${dy - dx} ${-dx - dy}${tip}l${-dy - dx} ${dx - dy}`;
  return `M${from.x} ${from.y}L${to.x} ${to.y}${head}`;
}

/** Draws a network over its level's map. */
export function NetworkPicture({ frame }: { frame: NetworkFrame }): JSX.Element {
  const { rows, corner, structs, connections } = frame;
  const lines = connections.map(arrowPath).join("");
  return (
    <div class="network-picture" role="img" aria-label={labelOf(frame)}>
      <GroundPicture rows={rows} />
      <svg
        viewBox={`${corner.x - 0.5} ${corner.y - 0.5} ${rows[0]?.length} ${rows.length}`}
        aria-hidden="true"
      >
        <path class="line-edges" d={lines} />
        <path class="lines" d={lines} />
        {structs.map(({ tile, kind, isDark }) => (
          <svg
            key={tileName(tile)}
            x={tile.x - 1}
            y={tile.y - 1}
            width={2}
            height={2}
            aria-hidden="true"
          >
            <BuildingIcon kind={kind} isDark={isDark} size="100%" />
          </svg>
        ))}
      </svg>
    </div>
  );
}
