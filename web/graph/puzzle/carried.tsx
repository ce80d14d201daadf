// Shows the building that the player is dragging, where the finger does not hide it.
import type { CarriedView } from "@core/classic";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { BuildingIcon } from "../pictures/building";
import { nameOf } from "../pieces";
import type { WorldView } from "../store";
import "./carried.css";

/** The room that the bubble needs above the finger. With less, it goes this far to one side. */
const ROOM_PIXELS = 80;

/** A bubble above the square under the finger. It has the price of a building that costs something. */
export function CarriedBuilding({ view }: { view: WorldView }): JSX.Element | null {
  const { carried, pieces, editPreview } = view;
  // A new building has no preview where the rules refuse it.
  if (!carried || carried.isMagnified || !(carried.isMoved || editPreview)) return null;
  const { kind, at, isMoved } = carried;
  const piece = pieces.find((it) => it.kind === kind);
  const side = at.x < 2 * ROOM_PIXELS ? ROOM_PIXELS : -ROOM_PIXELS;
  const x = at.y < ROOM_PIXELS ? at.x + side : at.x;
  return (
    <p class="carried" aria-hidden="true" style={{ "--x": `${x}px`, "--y": `${at.y}px` }}>
      <BuildingIcon kind={kind} />
      {!isMoved && piece?.left === null && t("graph.goal.cost", { cost: piece.cost })}
    </p>
  );
}

function sentenceFor({ kind, isMoved, losesBalance }: CarriedView): string {
  const name = nameOf(kind);
  if (!isMoved) return t("graph.carry.build", { name });
  return t(losesBalance ? "graph.carry.rebuild" : "graph.carry.move", { name });
}

/** Covers the card during a drag, and says what letting go would do. */
export function CarriedNote({ view: { carried, editPreview } }: { view: WorldView }): JSX.Element {
  return (
    <p class="carried-note" aria-live="polite">
      {carried && (carried.isMoved || editPreview) && sentenceFor(carried)}
    </p>
  );
}
