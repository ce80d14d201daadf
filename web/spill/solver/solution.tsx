import type { BoardWithSolutionView } from "@core/solver";
import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../../shell/notices";
import { IconButton } from "../../shell/ui/button";
import { Undo } from "../../shell/ui/undo-redo";
import { sentence } from "../../shell/words";
import { BoardDescription } from "../board/description";
import { StaticBoard } from "../board/static-board";
import { BackButton } from "../panels/playback";
import { BesidePicture } from "./beside-picture";
import { CorrectionPanel } from "./correction";
import { boardLabel, headline, type PanelProps } from "./panel";
import { NextStepButton, StepList } from "./steps";

/**
 * Shows a board that is not in doubt, and its solution. Before the first step, it also shows the
 * picture, and the player can correct the board.
 */
export function SolutionPanel({
  store,
  job,
  tiles,
  cornersButton,
  newButton,
}: PanelProps): JSX.Element {
  const { width, height, paints, outline, moves, step } = job;
  const [chosen, setChosen] = useState<number>();
  const snapshot = store.now.value;
  useLayoutEffect(() => {
    if (["readText", "resume", "load"].includes(snapshot.cause)) setChosen(undefined);
  }, [snapshot]);
  if (chosen !== undefined && step === 0) {
    const cell = Math.min(chosen, tiles.size - 1);
    return <CorrectionPanel onChoose={setChosen} {...{ store, job, tiles, cell }} />;
  }

  const show = (to: number): void => void store.send("showSolution", { step: to });
  const offerFirstStep = (): void =>
    notify("Squares are corrected before the first step.", {
      action: { label: "Go there", run: () => show(0) },
    });
  const picture = step === 0 && outline && store.picture.value;
  const board = (
    <StaticBoard
      label={boardLabel(job)}
      display={{ tiles, paints, symbols: false, hint: picture ? undefined : moves?.[step] }}
      onTouch={(touched, continues) =>
        step === 0 ? setChosen(touched) : continues || offerFirstStep()
      }
    />
  );
  return (
    <main
      class="spill-table solver"
      style={{ "--aspect": picture ? undefined : width / height }}
      data-paired={Boolean(picture)}
    >
      <div class="coach" role="status">
        <strong>{headline(job)}</strong> <span>{adviceOn(job)}</span>
      </div>
      {picture ? (
        <BesidePicture share={0.5} {...{ store, picture, outline }}>
          {board}
        </BesidePicture>
      ) : (
        board
      )}
      <BoardDescription tiles={tiles} paints={paints} />
      <div class="deck">
        {moves && (
          <>
            <StepList job={job} moves={moves} />
            <NextStepButton job={job} moves={moves} onStep={show} />
          </>
        )}
      </div>
      <div class="tools">
        {step > 0 ? (
          <BackButton step={step} onStep={show} />
        ) : (
          <>
            <Undo store={store} />
            <IconButton
              icon={Pencil}
              label="Correct"
              tip="Correct a square, a colour or the start"
              hotkey="C"
              onClick={() => setChosen(0)}
            />
            {cornersButton}
          </>
        )}
        {newButton}
      </div>
    </main>
  );
}

function adviceOn({ step, notes, moves }: BoardWithSolutionView): string {
  if (step === 0 && notes[0]) return notes.map(sentence).join(" ");
  return moves && step < moves.length ? "Tap this colour in the other app." : "";
}
