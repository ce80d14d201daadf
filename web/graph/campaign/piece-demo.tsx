import type { LevelView, Point } from "@core/campaign";
import type { JSX } from "preact";
import { Demo } from "../pictures/demo";
import type { SceneName } from "../pictures/scenes";

/** Shows what a level's new piece does, in the corner of the map that is farthest from any struct. */
export function PieceDemo({
  level: { newPiece, area, structs },
}: {
  level: LevelView;
}): JSX.Element | null {
  if (!newPiece) return null;
  const { low, high } = area;
  const clearance = ({ x, y }: Point): number =>
    Math.min(...structs.map(({ tile }) => Math.hypot(tile.x - x, tile.y - y)));
  const corners = [low.y, high.y].flatMap((y) => [low.x, high.x].map((x) => ({ x, y })));
  const { x, y } = corners.reduce((best, next) =>
    clearance(next) > clearance(best) ? next : best,
  );
  return (
    <div
      class="piece-demo"
      style={{ [x === low.x ? "left" : "right"]: 0, [y === low.y ? "top" : "bottom"]: 0 }}
    >
      <Demo name={newPiece as SceneName} />
    </div>
  );
}
