import type { BoardWithSolutionView } from "@core/solver";
import { Droplet } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { notify } from "../../shell/notices";
import { Button } from "../../shell/ui/button";
import { countOf, sentence } from "../../shell/words";
import { BoardDescription } from "../board/description";
import { SideBySide } from "../board/side-by-side";
import { StaticBoard } from "../board/static-board";
import { ColorButtons } from "../panels/palette";
import { BackButton } from "../panels/playback";
import type { Tiles } from "../tiles";
import { Crop } from "./crop";
import { NextStepButton, StepList } from "./steps";
import type { SolverStore } from "./store";

interface Props {
  store: SolverStore;
  job: BoardWithSolutionView;
  tiles: Tiles;
  /** The buttons for loading another board. */
  children: ComponentChildren;
}

/**
 * Shows a board that was read, and its solution. Before the first step, the player can correct
 * cells.
 */
export function SolutionPanel({ store, job, tiles, children }: Props): JSX.Element {
  const { width, height, paints, doubtful, moves, step } = job;
  const { box } = store.now.value;
  const picture = store.picture.value;
  const [chosen, setChosen] = useState<number>();
  const cell = chosen !== undefined && chosen < tiles.size && step === 0 ? chosen : undefined;
  useLayoutEffect(() => setChosen(undefined), [picture, step]);
  useHotkeys({ c: () => step === 0 && setChosen(doubtful[0] ?? 0) });

  const show = (to: number): void => void store.send("showSolution", { step: to });
  const offerFirstStep = (): void =>
    notify("Squares are corrected before the first step.", {
      action: { label: "Go there", run: () => show(0) },
    });
  const isPaired = step === 0 && picture && box;
  const isChecking = step === 0 && (doubtful.length > 0 || cell !== undefined);
  const board = (
    <StaticBoard
      label={`The board as read, ${width} by ${height}`}
      display={{
        tiles,
        paints,
        symbols: false,
        hint: isChecking || isPaired ? undefined : moves?.[step],
        ringed: new Set(step === 0 ? doubtful : []),
      }}
      cursor={cell}
      onTouch={(touched, continues) =>
        step === 0 ? setChosen(snapped(touched, job)) : continues || offerFirstStep()
      }
    />
  );
  return (
    <main
      class="spill-table solver"
      style={{ "--aspect": isPaired ? undefined : width / height }}
      data-paired={Boolean(isPaired)}
    >
      <div class="coach" role="status">
        <strong>{headline(job)}</strong> <span>{adviceOn(job, cell)}</span>
      </div>
      {isPaired ? (
        <SideBySide>
          <figure>
            <figcaption>Your picture</figcaption>
            <Crop picture={picture} box={box} />
          </figure>
          <figure>
            <figcaption>As read</figcaption>
            {board}
          </figure>
        </SideBySide>
      ) : (
        board
      )}
      <BoardDescription tiles={tiles} paints={paints} />
      <div class="deck">
        {cell !== undefined ? (
          <CellCorrection store={store} job={job} tiles={tiles} cell={cell} onChoose={setChosen} />
        ) : (
          moves && (
            <>
              <StepList job={job} moves={moves} />
              <NextStepButton job={job} moves={moves} onStep={show} />
            </>
          )
        )}
      </div>
      <div class="tools">
        <BackButton step={step} onStep={show} />
        {children}
      </div>
    </main>
  );
}

/** Cells are small, so a touch next to a doubtful cell selects the doubtful one. */
function snapped(cell: number, { doubtful, width }: BoardWithSolutionView): number {
  const apart = (other: number): number =>
    Math.hypot(
      (other % width) - (cell % width),
      Math.floor(other / width) - Math.floor(cell / width),
    );
  return (
    doubtful.filter((other) => apart(other) < 1.5).sort((a, b) => apart(a) - apart(b))[0] ?? cell
  );
}

function headline({ width, height, paints, moves, isProven }: BoardWithSolutionView): string {
  const read = `${width}×${height} in ${countOf(paints.length, "colour")}`;
  if (!moves) return `${read}: solving…`;
  return `${read}: ${countOf(moves.length, "move")}, ${isProven ? "the fewest" : "the best found"}`;
}

function adviceOn(
  { step, doubtful, notes, width }: BoardWithSolutionView,
  cell: number | undefined,
): string {
  if (cell !== undefined) {
    return `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}: pick its colour, or start there.`;
  }
  if (step > 0) return "Tap this colour in the other app.";
  if (doubtful.length > 0)
    return `Check the ${countOf(doubtful.length, "ringed square")}: tap one to put it right.`;
  return notes[0]
    ? notes.map(sentence).join(" ")
    : "Tap each colour in the other app. A tap on a square here corrects it.";
}

interface CorrectionProps extends Omit<Props, "children"> {
  cell: number;
  onChoose: (cell: number | undefined) => void;
}

/**
 * The controls for correcting a cell. After a doubtful cell is corrected, the next one is selected.
 */
function CellCorrection({ store, job, tiles, cell, onChoose }: CorrectionProps): JSX.Element {
  useHotkeys({
    ...arrowKeys((dx, dy) => onChoose((cell + dx + dy * job.width + tiles.size) % tiles.size)),
    escape: () => onChoose(undefined),
  });
  const correct = (color: number): void => {
    store.send("correctCell", { cell, color });
    onChoose(
      job.doubtful.includes(cell) ? job.doubtful.find((other) => other !== cell) : undefined,
    );
  };
  const startHere = (): void => {
    store.send("setStart", { cell });
    onChoose(undefined);
  };
  return (
    <>
      <ColorButtons
        paints={job.paints}
        current={tiles.color(cell)}
        symbols={false}
        onPick={correct}
      />
      <div class="solver-buttons">
        <Button icon={Droplet} keys={["s"]} onClick={startHere}>
          Start here
        </Button>
        <Button onClick={() => onChoose(undefined)}>Done</Button>
      </div>
    </>
  );
}
