import type { HazardKind, HazardSign, TileView } from "@core/expedition";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { hazardPictures } from "../art/pictures";
import type { TileOverlay } from "./tile";
import "./hazard-art.css";

/** Draws a hazard's picture as a square on a tile. */
function HazardPicture(props: {
  kind: HazardKind;
  x: number;
  y: number;
  size: number;
}): JSX.Element {
  const { kind, x, y, size } = props;
  return (
    <g
      transform={`translate(${x} ${y}) scale(${size / 32})`}
      dangerouslySetInnerHTML={{ __html: hazardPictures[kind].shapes }}
    />
  );
}

function Zone({ kind }: { kind: HazardKind }): JSX.Element {
  return (
    <g class={`zone ${kind}`}>
      <rect width={40} height={40} />
      {kind === "caveIn" && <path d="M0 22l9-3 6 6 7-8 7 7 11-4M22 17l-3-8 4-9M15 25l2 8-3 7" />}
      <HazardPicture kind={kind} x={8} y={8} size={24} />
    </g>
  );
}

const signs: Record<HazardSign, JSX.Element> = {
  hiss: <HazardPicture kind="gas" x={25} y={0} size={15} />,
  waterWest: <path class="seep" d="M9 19l-8 6 8 6z" />,
  waterEast: <path class="seep" d="M31 19l8 6-8 6z" />,
};

function Warning(): JSX.Element {
  return (
    <g class="trap">
      <path d="M30 21l8.5 16h-17z" />
      <path class="exclamation" d="M30 27v4M30 34.4v.1" />
    </g>
  );
}

const boulder = (
  <g class="boulder">
    <path d="M5 27l2-14 10-8 13 3 6 12-4 13-17 2z" />
    <path d="M9 14l8-6 9 2-9 2z" />
  </g>
);

/**
 * Returns the pictures of a tile's boulder, hazard zone and hazard signs. They are drawn under its
 * number.
 */
export function hazardMarks(tile: TileView, danger: HazardKind | undefined): TileOverlay[] {
  const marks: TileOverlay[] = tile.isBoulder
    ? [{ art: boulder, words: t("dig.tile.boulder") }]
    : [];
  if (danger && tile.isInZone && tile.digs > 0)
    marks.push({ art: <Zone kind={danger} />, words: t(`dig.tile.zone.${danger}`) });
  if (danger && tile.isSpent)
    marks.push({
      art: (
        <>
          <rect class={`spent ${danger}`} x={2} y={2} width={36} height={36} rx={5} />
          <HazardPicture kind={danger} x={1} y={1} size={14} />
        </>
      ),
      words: t("dig.tile.spent", { hazard: danger }),
    });
  if (tile.sign) marks.push({ art: signs[tile.sign], words: t(`dig.tile.sign.${tile.sign}`) });
  if (tile.isTrap) marks.push({ art: <Warning />, words: t("dig.tile.trap") });
  return marks.map((mark) => ({ ...mark, isUnder: true }));
}
