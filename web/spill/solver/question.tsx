import type { BoardWithSolutionView, DoubtView, Point } from "@core/solver";
import type { JSX } from "preact";
import { Undo } from "../../shell/ui/undo-redo";
import { countOf } from "../../shell/words";
import { StaticBoard } from "../board/static-board";
import { Answers, type AnswersProps } from "./answers";
import { BesidePicture } from "./beside-picture";
import { boardLabel, type PanelProps, placeOf } from "./panel";
import { FramedPicture } from "./picture-view";

/** Asks the player about one doubt, with its place highlighted in the picture and magnified. */
export function QuestionPanel(props: PanelProps & AnswersProps): JSX.Element {
  const { store, job, tiles, doubt, cornersButton, newButton } = props;
  const { outline, paints } = job;
  const picture = outline && store.picture.value;
  const { areas, closeUp } = doubt.highlight;
  const [question, advice] = wordsOf(doubt, job, isOffPicture(areas.flat(), picture));
  const isAboutGrid = doubt.kind === "grid";
  const isAboutWholeBoard = isAboutGrid || doubt.kind === "colorCount";
  return (
    <main
      class="spill-table solver asking"
      style={{ "--aspect": picture ? undefined : job.width / job.height }}
      data-paired={Boolean(picture)}
    >
      <div class="coach" role="status">
        <strong>{question}</strong> <span>{advice}</span>
      </div>
      {picture ? (
        <BesidePicture
          share={isAboutWholeBoard ? 0.4 : 0.58}
          {...{ store, picture, outline, areas }}
        >
          <FramedPicture
            label="A close-up of the part in question"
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
      <div class="deck">
        {/* Each question gets new buttons, so that a double tap cannot answer two. */}
        <Answers key={JSON.stringify(doubt)} {...props} />
      </div>
      <div class="tools">
        <Undo store={store} />
        {cornersButton}
        {newButton}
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
  const { kind, side, cells, colors, remaining, needsPicture } = doubt;
  if (needsPicture && !job.outline) {
    return ["This board is not checked yet", "Pictures are not saved, so choose it again."];
  }
  const line = side === "top" || side === "bottom" ? "row" : "column";
  const asksAboutLine = `Is this ${line} part of the board?`;
  switch (kind) {
    case "grid":
      return [
        "Does the grid fit?",
        `It has ${countOf(job.width, "column")} and ${countOf(job.height, "row")}.`,
      ];
    case "extraLine":
      return [asksAboutLine, `It is the grid’s ${side} ${line}.`];
    case "missingLine":
      return isCutOff
        ? [
            `Is there another ${line} at the ${side}?`,
            "The picture ends there, so look at the other app.",
          ]
        : [asksAboutLine, `It is just outside the grid’s ${side} edge.`];
    case "colorCount":
      return ["How many colours?", "Count only those that are on the board."];
    case "similarColors":
      return [
        "Are these the same colour?",
        `They were read as ${colors.map((color) => job.paints[color]?.name).join(" and ")}.`,
      ];
    case "coveredSquares":
      return [
        `Something covers ${countOf(cells.length, "square")}`,
        "Another picture is the quickest fix.",
      ];
    case "unclearSquare":
      return [
        "Which colour is this square?",
        `${placeOf(cells[0] ?? 0, job)}. ${remaining > 1 ? `${remaining - 1} more to check.` : ""}`,
      ];
  }
}
