// The map in words, for a screen reader.
import type { CursorView, Goal, Point, Queried } from "@core/graph";
import type { JSX } from "preact";
import { place, rate } from "../numbers";

const places = (tiles: Point[]): string => tiles.map(place).join(" and ");

/** What a struct is doing, to follow its name. */
export function stateOf({ active, progress, cost, output }: Queried): string {
  if (!active) return `has been paid ${progress} of ${cost}`;
  return output > 0 ? `makes ${rate(output)} a second` : "is built";
}

function sentenceOn(struct: Queried, goal: Goal | null): string {
  const { title, tile, senders, receivers } = struct;
  const index = goal?.beacons.findIndex((each) => place(each.tile) === place(tile)) ?? -1;
  const beacon = goal?.beacons[index];
  const name = beacon && goal?.level ? `Beacon ${String.fromCharCode(65 + index)}` : title;
  const state = beacon
    ? `is ${beacon.isLit ? "lit" : "dark"}, burns ${rate(beacon.burn)} and gets ${rate(beacon.supply)}`
    : stateOf(struct);
  const gets = senders.length > 0 ? ` It receives from ${places(senders)}.` : "";
  const sends = receivers.length > 0 ? ` It sends to ${places(receivers)}.` : "";
  return `${name} at ${place(tile)} ${state}.${gets}${sends}`;
}

/** What the cursor stands on, and whether the struct that it was pressed on reaches there. */
export function wordsFor({ surface, occupant, isInReach }: CursorView, goal: Goal | null): string {
  const reach = isInReach === null ? "" : isInReach ? " In reach." : " Out of reach.";
  const ground = surface === "outside" ? "Off the map." : `Empty, ${surface}.`;
  return `${occupant ? sentenceOn(occupant, goal) : ground}${reach}`;
}

export function Description({ goal }: { goal: Goal }): JSX.Element | null {
  if (!goal.level) return null;
  const { area, structs } = goal.level;
  return (
    <section class="visually-hidden" aria-label="The map, in words">
      <p>
        The map runs from {place(area.low)} at the top left to {place(area.high)} at the bottom
        right.
      </p>
      <ul>
        {structs.map((struct) => (
          <li key={place(struct.tile)}>{sentenceOn(struct, goal)}</li>
        ))}
      </ul>
    </section>
  );
}
