// Describes the map in words, for screen readers.
import type { Area, CursorView, Point, SessionView, StructView } from "@core/classic";
import type { JSX } from "preact";
import { listOf, t } from "../../shell/messages";
import { tileName } from "../format";
import { classicNameOf, nameOf } from "../pieces";
import { rate } from "../rate";

const placesOf = (tiles: Point[]): string => listOf(tiles.map(tileName));

/** Returns a sentence about what a struct is doing. */
export function describeState({ active, output }: StructView): string {
  if (!active) return t("graph.state.unbuilt");
  return output > 0 ? t("graph.state.making", { power: rate(output) }) : t("graph.state.built");
}

function introduce(struct: StructView, { beacons, lettersBeacons }: SessionView): string[] {
  const place = tileName(struct.tile);
  const index = beacons.findIndex(({ tile }) => tileName(tile) === place);
  const beacon = beacons[index];
  if (!beacon) {
    const name = (beacons.length > 0 ? nameOf : classicNameOf)(struct.kind);
    return [t("graph.describe.building", { name, place }), describeState(struct)];
  }
  const letter = String.fromCharCode(65 + index);
  const name = lettersBeacons ? t("graph.describe.lettered", { letter }) : nameOf("beacon");
  return [
    t("graph.describe.building", { name, place }),
    t(beacon.isLit && beacon.isFed ? "graph.describe.lit" : "graph.describe.dark"),
    t("graph.why.power", { gets: rate(beacon.supply), needs: rate(beacon.burn) }),
  ];
}

function describe(struct: StructView, view: SessionView): string {
  const { senders, receivers } = struct;
  const sentences = introduce(struct, view);
  if (senders.length > 0)
    sentences.push(t("graph.describe.senders", { places: placesOf(senders) }));
  if (receivers.length > 0)
    sentences.push(t("graph.describe.receivers", { places: placesOf(receivers) }));
  return sentences.join(" ");
}

/** Describes the tile under the cursor and, during a connection, whether it is in reach. */
export function describeCursor(
  { surface, occupant, isInReach }: CursorView,
  view: SessionView,
): string {
  const here = occupant ? describe(occupant, view) : t(`graph.describe.ground.${surface}`);
  if (isInReach === null) return here;
  return `${here} ${t(isInReach ? "graph.describe.inReach" : "graph.describe.outOfReach")}`;
}

/** Tells a screen reader where the map points: at one tile, or from one tile to another. */
export function PointedPlaces({ from, to }: { from?: Point | null; to: Point }): JSX.Element {
  return (
    <span class="visually-hidden">
      {from && tileName(from) !== tileName(to)
        ? t("graph.describe.drag", { from: tileName(from), to: tileName(to) })
        : t("graph.describe.spot", { place: tileName(to) })}
    </span>
  );
}

interface Props {
  view: SessionView;
  area: Area;
  structs: StructView[];
}

export function MapDescription({ view, area, structs }: Props): JSX.Element {
  return (
    <section class="visually-hidden" aria-label={t("graph.describe.title")}>
      <p>{t("graph.describe.area", { first: tileName(area.low), last: tileName(area.high) })}</p>
      <ul>
        {structs.map((struct) => (
          <li key={tileName(struct.tile)}>{describe(struct, view)}</li>
        ))}
      </ul>
    </section>
  );
}
