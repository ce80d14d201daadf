import type { Area, BeaconAlert, Point } from "@core/frontier";
import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { tileName } from "../format";
import { BuildingIcon } from "../pictures/building";
import type { FrontierProps, FrontierStore } from "../store";
import "./markers.css";

const MAX_MARKERS = 3;

/** Returns the tiles that are in view. It follows the camera, which the store's view does not. */
function useVisibleArea(store: FrontierStore): Area {
  const [, setShown] = useState("");
  useEffect(() => {
    const update = (): void => setShown(JSON.stringify(store.core.call("getVisibleArea", {})));
    store.changes.addEventListener("change", update);
    return () => store.changes.removeEventListener("change", update);
  }, [store]);
  return store.core.call("getVisibleArea", {});
}

/** Returns where a tile is from the middle of the view, with the view's edges at -1 and 1. */
function offsetOf(tile: Point, { low, high }: Area): Point {
  const along = (axis: "x" | "y"): number =>
    (2 * tile[axis] - low[axis] - high[axis]) / Math.max(1, high[axis] - low[axis]);
  return { x: along("x"), y: along("y") };
}

/** How far out an offset is. From 1 on, the tile is cut by the view's edge or is beyond it. */
const reachOf = ({ x, y }: Point): number => Math.max(Math.abs(x), Math.abs(y));

/** Points from the map's edge to each lighthouse that needs power and is out of view. */
export function EdgeMarkers({ store, view }: FrontierProps): JSX.Element {
  const visible = useVisibleArea(store);
  const hidden = view.run.alerts
    .map((alert) => ({ alert, offset: offsetOf(alert.tile, visible) }))
    .filter(({ offset }) => reachOf(offset) >= 1);
  const isInDanger = view.run.alerts.some(
    ({ secondsLeft, need }) => secondsLeft && need !== "time",
  );
  return (
    <div class={isInDanger ? "edge-markers alarm" : "edge-markers"}>
      {hidden.slice(0, MAX_MARKERS).map((it) => (
        <Marker key={tileName(it.alert.tile)} store={store} {...it} />
      ))}
    </div>
  );
}

interface MarkerProps {
  store: FrontierStore;
  alert: BeaconAlert;
  offset: Point;
}

function Marker({ store, alert: { tile, secondsLeft }, offset }: MarkerProps): JSX.Element {
  const reach = reachOf(offset);
  const style = {
    "--x": offset.x / reach,
    "--y": offset.y / reach,
    "--angle": `${Math.atan2(offset.y, offset.x)}rad`,
  };
  const label = secondsLeft ? "graph.frontier.goToDark" : "graph.frontier.goToWaiting";
  return (
    <button
      type="button"
      class={secondsLeft ? "edge-marker urgent" : "edge-marker"}
      style={style}
      aria-label={t(label, { place: tileName(tile) })}
      onClick={() => store.stream("lookAt", tile)}
    >
      <BuildingIcon kind="beacon" isDark={secondsLeft !== null} />
      {secondsLeft}
      <ArrowRight class="edge-arrow" aria-hidden />
    </button>
  );
}
