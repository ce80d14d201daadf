import type { BoardOutline, Point } from "@core/solver";
import type { ComponentChildren, JSX } from "preact";
import { type Size, wholeOf } from "./framing";
import { FramedPicture } from "./picture-view";
import type { SolverStore } from "./store";
import { useSize } from "./use-size";

/** The `gap` of `.panes` in `picture.css`. */
const GAP = 14;

interface Props {
  store: SolverStore;
  picture: HTMLCanvasElement;
  outline: BoardOutline;
  areas?: Point[][];
  /** The most that the picture may take of the space, across or down. */
  share: number;
  /** What to show in a square beside the picture, or under it. */
  children: ComponentChildren;
}

/** Shows the whole picture with the grid over it, and something to compare it with. */
export function BesidePicture({
  store,
  picture,
  outline,
  areas,
  share,
  children,
}: Props): JSX.Element {
  const [ref, room] = useSize();
  const layout = room && arrange(room, picture.width / picture.height, share);
  const sized = (width: number, height: number): Record<string, string> => ({
    width: `${width}px`,
    height: `${height}px`,
  });
  return (
    <div ref={ref} class="panes" style={{ flexDirection: layout?.direction }}>
      {layout && (
        <>
          <div style={sized(layout.width, layout.height)}>
            <FramedPicture
              label="Your picture"
              shown={wholeOf(picture)}
              corners={outline.corners}
              lines={store.core.call("getGridLines", { outline })}
              hasSpotlight
              {...{ picture, areas }}
            />
          </div>
          <div style={sized(layout.side, layout.side)}>{children}</div>
        </>
      )}
    </div>
  );
}

/** The picture's size, the side of the square that goes with it, and how they are arranged. */
interface PaneLayout extends Size {
  side: number;
  direction: "row" | "column";
}

/** Puts the panes in a row or a column, whichever lets them be larger. */
function arrange(room: Size, shape: number, share: number): PaneLayout {
  const width = Math.min(room.height * shape, (room.width - GAP) * share);
  const height = Math.min(room.width / shape, (room.height - GAP) * share);
  const row: PaneLayout = {
    direction: "row",
    width,
    height: width / shape,
    side: Math.min(room.width - GAP - width, room.height),
  };
  const column: PaneLayout = {
    direction: "column",
    width: height * shape,
    height,
    side: Math.min(room.height - GAP - height, room.width),
  };
  return row.width * row.side >= column.width * column.side ? row : column;
}
