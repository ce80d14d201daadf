import type { BoardOutline, Point } from "@core/solver";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { Stepper } from "../../shell/ui/fields";
import { CornerEditor } from "./corner-editor";
import type { Size } from "./framing";
import type { SolverStore } from "./store";

/** The size of the grid until it is known. It is the usual size of a Flood-It board. */
const USUAL_SIDE = 14;

/** How long the corners must rest before the reader looks for the board's size. */
const REST_MS = 350;

interface Props {
  store: SolverStore;
  picture: HTMLCanvasElement;
}

/** Lets the player mark the board's corners in the picture, and set its columns and rows. */
export function CornersDialog({ store, picture }: Props): JSX.Element {
  const close = useClose();
  const { job, sideRange } = store.now.value;
  const [outline, setOutline] = useState(job?.outline ?? centredOutline(picture));
  const [isSizeChosen, setSizeChosen] = useState(false);
  const [isDragging, setDragging] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const change = (fields: Partial<BoardOutline>): void => {
    setOutline((old) => ({ ...old, ...fields }));
    setRefusal(undefined);
  };

  // The size follows the corners, until the player sets it.
  useEffect(() => {
    if (isSizeChosen || isDragging || outline.corners === job?.outline?.corners) return;
    const timer = setTimeout(() => {
      const guess = store.core.call("guessSize", { outline });
      if (guess) change({ columns: guess.columns, rows: guess.rows });
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [outline.corners, isSizeChosen, isDragging]);

  const read = (): void => {
    const reason = store.send("readOutline", { outline, isSizeChosen });
    setRefusal(reason);
    if (reason) return;
    store.problem.value = undefined;
    close();
  };
  const fields = (["columns", "rows"] as const).map((side) => (
    <Stepper
      key={side}
      label={t(`solver.corners.${side}`)}
      value={outline[side]}
      range={sideRange}
      onChange={(count) => {
        change({ [side]: count });
        setSizeChosen(true);
      }}
    />
  ));
  return (
    <div class="picture-dialog">
      <Dialog
        layout="with-controls"
        title={t("solver.corners.title")}
        submit={t("solver.done")}
        onSubmit={read}
        footer={fields}
      >
        <CornerEditor
          picture={picture}
          corners={outline.corners}
          lines={store.core.call("getGridLines", { outline })}
          onChange={(corners) => change({ corners })}
          onDrag={setDragging}
        />
        {/* It lies over the picture, which would move if the message took any room. */}
        {refusal && (
          <p class="corners-problem plate" role="alert">
            {refusal}
          </p>
        )}
      </Dialog>
    </div>
  );
}

function centredOutline({ width, height }: Size): BoardOutline {
  const half = 0.35 * Math.min(width, height);
  const at = (dx: number, dy: number): Point => ({
    x: width / 2 + dx * half,
    y: height / 2 + dy * half,
  });
  return {
    corners: [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)],
    columns: USUAL_SIDE,
    rows: USUAL_SIDE,
  };
}
