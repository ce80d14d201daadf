import type { ComponentChildren, JSX } from "preact";
import { MapHand, WorldMap } from "../map/map";
import { Minimap } from "../map/minimap";
import type { WorldStore } from "../store";
import "./screen.css";

interface Props {
  store: WorldStore;
  /** Greys the map out, and blocks input to it. */
  inert?: boolean;
  children?: ComponentChildren;
}

/** The map of a level or a Frontier run. Unlike in Classic, no panel covers it. */
export function PuzzleMap({ store, inert, children }: Props): JSX.Element {
  const { hand, tool } = store.now.value;
  return (
    <div class="puzzle-map" inert={inert}>
      <WorldMap store={store} />
      <Minimap store={store} />
      {hand && tool === "struct" && <MapHand hand={hand} />}
      {children}
    </div>
  );
}
