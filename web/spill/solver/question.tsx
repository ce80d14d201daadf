import type { BoardWithSolutionView, DoubtView, Point } from "@core/solver";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Undo } from "../../shell/ui/undo-redo";
import { StaticBoard } from "../board/static-board";
import { placeOf } from "../editor/place";
import { Prompt } from "../editor/prompt";
import { Answers, type AnswersProps } from "./answers";
import { BesidePicture } from "./beside-picture";
import { boardLabel, type PanelProps } from "./panel";
import { FramedPicture } from "./picture-view";

/** Asks the player about one doubt, with its place highlighted in the picture and magnified. */
export function QuestionPanel(props: PanelProps & AnswersProps): JSX.Element {
  const { store, job, tiles, doubt, cornersButton } = props;
  const { outline, paints } = job;
  const picture = outline && store.picture.value;
  const { areas, closeUp } = doubt.highlight;
  const [question, advice] = wordsOf(doubt, job, isOffPicture(areas.flat(), picture));
  const isAboutGrid = doubt.kind === "grid";
  return (
    <main
      class="board-page asking"
      style={{ "--aspect": picture ? undefined : job.width / job.height }}
      data-paired={Boolean(picture)}
    >
      <Prompt headline={question} advice={advice} />
      {picture ? (
        <BesidePicture isWhole={isAboutGrid} {...{ store, job, tiles, picture, outline, areas }}>
          <FramedPicture
            label={t("solver.question.closeUp")}
            shown={closeUp}
            corners={isAboutGrid || doubt.side ? outline.corners : undefined}
            lines={isAboutGrid ? store.core.call("getGridLines", { outline }) : undefined}
            {...{ picture, areas }}
          />
        </BesidePicture>
      ) : (
        <StaticBoard
          label={boardLabel(job)}
          display={{ tiles, paints, symbols: false, ringed: new Set(doubt.cells) }}
          cursor={doubt.kind === "unclearSquare" ? doubt.cells[0] : undefined}
        />
      )}
      <div class="board-controls">
        {/* Each question gets new buttons, so that a double tap cannot answer two. */}
        <Answers key={JSON.stringify(doubt)} {...props} />
      </div>
      <div class="toolbar">
        {store.now.value.canUndo && <Undo store={store} />}
        {!isAboutGrid && cornersButton}
      </div>
    </main>
  );
}

/** Whether the middle of some points lies outside the picture, so that there is nothing to show. */
function isOffPicture(points: Point[], picture: HTMLCanvasElement | null | undefined): boolean {
  if (!picture || points.length === 0) return false;
  const middleOf = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const [x, y] = [middleOf(points.map(({ x }) => x)), middleOf(points.map(({ y }) => y))];
  return x < 0 || y < 0 || x > picture.width || y > picture.height;
}

function wordsOf(
  doubt: DoubtView,
  job: BoardWithSolutionView,
  isCutOff: boolean,
): [question: string, advice: string] {
  const { kind, cells, colors, remaining, needsPicture } = doubt;
  const { width, height, paints, outline } = job;
  if (needsPicture && !outline) {
    return [t("solver.question.noPicture"), t("solver.question.noPicture.advice")];
  }
  const side = doubt.side ?? "top";
  switch (kind) {
    case "grid":
      return [t("solver.question.grid"), t("solver.question.grid.advice", { width, height })];
    case "extraLine":
    case "missingLine":
      return kind === "missingLine" && isCutOff
        ? [t("solver.question.cutOff", { side }), t("solver.question.cutOff.advice")]
        : [t("solver.question.line", { side }), t("solver.question.line.advice", { side })];
    case "colorCount":
      return [t("solver.question.colorCount"), t("solver.question.colorCount.advice")];
    case "similarColors": {
      const [first = "", second = ""] = colors.map((color) => paints[color]?.name);
      return [t("solver.question.similar"), t("solver.question.similar.advice", { first, second })];
    }
    case "coveredSquares":
      return [
        t(outline ? "solver.question.covered" : "solver.question.coveredRinged", {
          squares: cells.length,
        }),
        t("solver.question.covered.advice"),
      ];
    case "unclearSquare":
      return [
        t("solver.question.square"),
        t("solver.question.square.advice", {
          ...placeOf(cells[0] ?? 0, width),
          more: remaining - 1,
        }),
      ];
  }
}
