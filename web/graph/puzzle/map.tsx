import type { ComponentChildren, JSX } from "preact";
import { MapHand, WorldMap } from "../map/map";
import { Minimap } from "../map/minimap";
import type { WorldStore } from "../store";
import { CarriedBuilding } from "./carried";
import "./screen.css";

interface Props {
  store: WorldStore;
  /** Greys the map out, and blocks input to it. */
  inert?: boolean;
  children?: ComponentChildren;
}

/** The map of a level or a Frontier run. Unlike in Classic, no panel covers it. */
export function PuzzleMap({ store, inert, children }: Props): JSX.Element {
  const view = store.now.value;
  const { hand, gesture, tool } = view;
  const hasRightTool = tool === (gesture === "remove" ? "delete" : "struct");
  return (
    <div class="puzzle-map" inert={inert}>
      <WorldMap store={store} />
      {/* The minimap could cover the square that the hand points to. */}
      {!gesture && <Minimap store={store} />}
      {hand && hasRightTool && <MapHand hand={hand} />}
      <CarriedBuilding view={view} />
      {children}
    </div>
  );
}
