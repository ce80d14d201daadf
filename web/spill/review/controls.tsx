import type { ReviewView } from "@core/spill";
import { ArrowRight, Ellipsis, Eye, Play, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { paintsOf } from "../board/transitions";
import { DoneButton, Playback } from "../panels/playback";
import type { Paint } from "../schemes";
import type { Store } from "../store";
import { useBetterLine } from "./better-line";
import "./review.css";
import { Timeline } from "./timeline";

/** The review's controls: the main mistakes at first, and every move on request. */
export function ReviewControls({
  store,
  review,
}: {
  store: Store;
  review: ReviewView;
}): JSX.Element {
  const { step, verdicts, mainMistakes, better, canRetry } = review;
  const paints = paintsOf(store.now.value);
  const [showsAll, setShowsAll] = useState(false);
  const watch = useBetterLine(store, review, !showsAll);
  const show = (to: number): void => void store.send("showReview", { step: to });
  const showAmongAll = (to: number): void => {
    setShowsAll(true);
    show(to);
  };
  const nextMistake = [verdicts.indexOf("lost", step + 1), verdicts.indexOf("lost")].find(
    (move) => move >= 0,
  );
  useHotkeys({
    f: () => nextMistake !== undefined && showAmongAll(nextMistake),
    arrowleft: showsAll ? undefined : () => showAmongAll(step - 1),
    arrowright: showsAll ? undefined : () => showAmongAll(step + 1),
  });

  const buttons = (
    <>
      <IconButton
        icon={Play}
        label={t("spill.review.watch")}
        tip={t("spill.review.watch.tip")}
        hotkey="P"
        disabled={better.moves.length === 0}
        onClick={watch}
      />
      <IconButton
        icon={RotateCcw}
        label={t("spill.review.retry")}
        tip={t("spill.review.retry.tip")}
        hotkey="R"
        disabled={!canRetry}
        onClick={() => store.send("retry", { kept: step })}
      />
    </>
  );
  if (showsAll) {
    return (
      <>
        <div class="deck">
          <Timeline {...{ review, paints }} onStep={show} />
        </div>
        <Playback store={store} line={review} onStep={show}>
          {buttons}
        </Playback>
      </>
    );
  }
  return (
    <>
      <div class="deck">
        <div class="toolbar main-mistakes">
          {[...mainMistakes]
            .sort((a, b) => a.move - b.move)
            .map(({ move, better: betterColor }) => (
              <MistakeButton
                key={move}
                move={move + 1}
                played={paints[review.moves[move] ?? 0]}
                better={paints[betterColor]}
                isShown={move === step}
                onClick={() => show(move)}
              />
            ))}
          <IconButton
            icon={Ellipsis}
            label={t("spill.review.all")}
            onClick={() => setShowsAll(true)}
          />
        </div>
      </div>
      <div class="tools">
        {buttons}
        <IconButton
          icon={Eye}
          label={t("spill.solution")}
          onClick={() => store.send("showSolution", { step: 0 })}
        />
        <DoneButton store={store} />
      </div>
    </>
  );
}

interface MistakeProps {
  move: number;
  played: Paint | undefined;
  better: Paint | undefined;
  isShown: boolean;
  onClick: () => void;
}

function MistakeButton({ move, played, better, isShown, onClick }: MistakeProps): JSX.Element {
  const names = { played: played?.name ?? "", better: better?.name ?? "" };
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={t("spill.review.moveLabel", { move, ...names })}
      aria-pressed={isShown}
      onClick={onClick}
    >
      <span class="swap">
        <span style={{ backgroundColor: played?.css }} />
        <ArrowRight size={14} strokeWidth={3} aria-hidden />
        <span style={{ backgroundColor: better?.css }} />
      </span>
      <span class="button-label">{t("spill.review.move", { move })}</span>
    </button>
  );
}
