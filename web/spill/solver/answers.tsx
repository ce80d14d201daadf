import type { DoubtView } from "@core/solver";
import { Check, ImageUp, PaintBucket, Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Stepper } from "../../shell/ui/fields";
import { ColorButtons } from "../panels/palette";
import { chooseScreenshot } from "./incoming-file";
import { NewColorButtons } from "./new-colors";
import type { BoardProps } from "./panel";

export interface AnswersProps extends BoardProps {
  doubt: DoubtView;
  onCorners: () => void;
  /** Offers the ways to get another board. */
  onNew: () => void;
}

/** The controls that answer a question about a reading. */
export function Answers(props: AnswersProps): JSX.Element {
  const { store, job, doubt, onCorners, onNew } = props;
  const answer = (isYes: boolean) => (): void => void store.act("answerDoubt", { isYes });
  if (doubt.needsPicture && !job.outline) {
    return (
      <div class="board-buttons">
        <Button primary icon={ImageUp} keys={["n"]} onClick={chooseScreenshot}>
          {t("solver.answer.choosePicture")}
        </Button>
      </div>
    );
  }
  if (doubt.kind === "unclearSquare") return <SquareColor {...props} />;
  if (doubt.kind === "colorCount") return <ColorCount {...props} />;
  if (doubt.kind === "coveredSquares") {
    return (
      <div class="board-buttons">
        <Button primary icon={ImageUp} keys={["n"]} onClick={onNew}>
          {t("solver.answer.anotherPicture")}
        </Button>
        <Button icon={PaintBucket} keys={["f"]} onClick={answer(true)}>
          {t("solver.answer.fillIn")}
        </Button>
      </div>
    );
  }
  return (
    <div class="board-buttons">
      <Button icon={Check} keys={["y"]} onClick={answer(true)}>
        {t("solver.answer.yes")}
      </Button>
      <Button icon={X} keys={["n"]} onClick={doubt.kind === "grid" ? onCorners : answer(false)}>
        {t("solver.answer.no")}
      </Button>
    </div>
  );
}

function SquareColor({ store, job, doubt }: AnswersProps): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const [cell = 0] = doubt.cells;
  return (
    <>
      {isAdding ? (
        <NewColorButtons store={store} cell={cell} onAdded={() => setAdding(false)} />
      ) : (
        <ColorButtons
          paints={job.paints}
          current={-1}
          symbols={false}
          onPick={(color) => store.act("correctCell", { cell, color })}
        />
      )}
      <Button icon={isAdding ? X : Plus} keys={["a"]} onClick={() => setAdding(!isAdding)}>
        {t(isAdding ? "boards.cancel" : "solver.answer.anotherColor")}
      </Button>
    </>
  );
}

function ColorCount({ store, job }: AnswersProps): JSX.Element {
  const range = store.now.value.colorRange;
  const [colors, setColors] = useState(Math.max(range[0], job.paints.length));
  const submit = (event: Event): void => {
    event.preventDefault();
    store.act("countColors", { colors });
  };
  return (
    <form class="board-buttons" onSubmit={submit}>
      <Stepper
        label={t("solver.answer.colors")}
        value={colors}
        range={range}
        onChange={setColors}
      />
      <Button primary submit icon={Check}>
        {t("solver.done")}
      </Button>
    </form>
  );
}
