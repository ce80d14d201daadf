// Describes the map in words, for screen readers.
import type { Area, CursorView, Point, SessionView, StructView } from "@core/classic";
import type { JSX } from "preact";
import { rate, tileName } from "../format";

const places = (tiles: Point[]): string => tiles.map(tileName).join(" and ");

/** Returns what a struct is doing, as a phrase that can follow its name. */
export function describeState({ active, progress, cost, output }: StructView): string {
  if (!active) return `has been paid ${progress} of ${cost}`;
  return output > 0 ? `makes ${rate(output)} a second` : "is built";
}

function describe(struct: StructView, view: SessionView): string {
  const { title, tile, senders, receivers } = struct;
  const index = view.beacons.findIndex((each) => tileName(each.tile) === tileName(tile));
  const beacon = view.beacons[index];
  const name = beacon && view.lettersBeacons ? `Beacon ${String.fromCharCode(65 + index)}` : title;
  const state = beacon
    ? `is ${beacon.isLit ? "lit" : "dark"}, burns ${rate(beacon.burn)} and gets ${rate(beacon.supply)}`
    : describeState(struct);
  const gets = senders.length > 0 ? ` It receives from ${places(senders)}.` : "";
  const sends = receivers.length > 0 ? ` It sends to ${places(receivers)}.` : "";
  return `${name} at ${tileName(tile)} ${state}.${gets}${sends}`;
}

/** Describes the tile under the cursor and, during a connection, whether it is in reach. */
export function describeCursor(
  { surface, occupant, isInReach }: CursorView,
  view: SessionView,
): string {
  const reach = isInReach === null ? "" : isInReach ? " In reach." : " Out of reach.";
  const ground = surface === "outside" ? "Off the map." : `Empty, ${surface}.`;
  return `${occupant ? describe(occupant, view) : ground}${reach}`;
}

interface Props {
  view: SessionView;
  area: Area;
  structs: StructView[];
}

export function MapDescription({ view, area, structs }: Props): JSX.Element {
  return (
    <section class="visually-hidden" aria-label="The map, in words">
      <p>
        The map runs from {tileName(area.low)} at the top left to {tileName(area.high)} at the
        bottom right.
      </p>
      <ul>
        {structs.map((struct) => (
          <li key={tileName(struct.tile)}>{describe(struct, view)}</li>
        ))}
      </ul>
    </section>
  );
}
