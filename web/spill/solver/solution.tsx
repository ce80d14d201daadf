import type { BoardWithSolutionView } from "@core/solver";
import { Pencil, User, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { notify } from "../../shell/notices";
import { IconButton } from "../../shell/ui/button";
import { Undo } from "../../shell/ui/undo-redo";
import { BoardDescription } from "../board/description";
import { StaticBoard } from "../board/static-board";
import { Prompt } from "../editor/prompt";
import { BackButton } from "../panels/playback";
import { BesidePicture } from "./beside-picture";
import { CorrectionPanel } from "./correction";
import { boardLabel, type PanelProps, sizeAndColors } from "./panel";
import { NextStepButton, StepList } from "./steps";
import { TwoPlayerPanel } from "./two-players";

/**
 * Shows a board that is not in doubt, and its solution. Before the first step, it also shows the
 * picture, and the player can correct the board.
 */
export function SolutionPanel({ store, job, tiles, cornersButton }: PanelProps): JSX.Element {
  const { width, height, paints, outline, moves, step } = job;
  const [chosen, setChosen] = useState<number>();
  const [wantsDuel, setWantsDuel] = useState<boolean>();
  const isDuel = step === 0 && (wantsDuel ?? job.looksLikeDuel);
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
    notify(t("solver.solution.editAtStart"), {
      action: { label: t("solver.solution.toStart"), run: () => show(0) },
    });
  const picture = step === 0 && outline && store.picture.value;
  const withPicture = (board: JSX.Element): JSX.Element =>
    picture ? (
      <BesidePicture {...{ store, job, tiles, picture, outline }}>{board}</BesidePicture>
    ) : (
      board
    );
  const setupButtons = (
    <>
      <IconButton
        icon={isDuel ? User : Users}
        label={t(isDuel ? "solver.duel.off" : "solver.duel.on")}
        hotkey="D"
        onClick={() => setWantsDuel(!isDuel)}
      />
      {snapshot.canUndo && <Undo store={store} />}
      <IconButton
        icon={Pencil}
        label={t("solver.edit")}
        tip={t("solver.edit.tip")}
        hotkey="C"
        onClick={() => setChosen(0)}
      />
      {cornersButton}
    </>
  );
  if (isDuel) {
    return (
      <TwoPlayerPanel key={job.board.cells} {...{ job, withPicture }}>
        {setupButtons}
      </TwoPlayerPanel>
    );
  }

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
      class="board-page"
      style={{ "--aspect": picture ? undefined : width / height }}
      data-paired={Boolean(picture)}
    >
      <Prompt headline={headlineOf(job)} advice={adviceOn(job, !picture)}>
        {sizeAndColors(job)}
      </Prompt>
      {withPicture(board)}
      <BoardDescription tiles={tiles} paints={paints} />
      <div class="board-controls">
        {moves && (
          <>
            <StepList job={job} moves={moves} />
            <NextStepButton job={job} moves={moves} onStep={show} />
          </>
        )}
      </div>
      <div class="toolbar">
        {step > 0 ? <BackButton step={step} onStep={show} /> : setupButtons}
      </div>
    </main>
  );
}

function headlineOf({ moves, isProven }: BoardWithSolutionView): string {
  if (!moves) return t("solver.solution.solving");
  return t(isProven ? "solver.solution.shortest" : "solver.solution.bestFound", {
    moves: moves.length,
  });
}

function adviceOn(
  { step, moves, paints }: BoardWithSolutionView,
  hasRings: boolean,
): string | undefined {
  const color = paints[moves?.[step] ?? -1]?.name;
  return color && t(hasRings ? "solver.solution.tapWithRings" : "solver.solution.tap", { color });
}
