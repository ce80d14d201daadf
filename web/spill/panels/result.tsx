import type { GameView } from "@core/spill";
import {
  ArrowRight,
  CalendarCheck,
  Feather,
  type LucideIcon,
  RotateCcw,
  SearchCheck,
  Shuffle,
} from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { showDayResults } from "../../shell/today/opener";
import { Button, IconButton } from "../../shell/ui/button";
import { pathOf } from "../modes/paths";
import type { GameSnapshot, Store } from "../store";
import { TwoLineMessage } from "./message";
import { ResultActions } from "./result-actions";
import { RetryButton } from "./tools";

export function ResultSummary({ snapshot }: { snapshot: GameSnapshot }): JSX.Element {
  return (
    <TwoLineMessage first={verdictOf(snapshot)}>
      {helpUsed(snapshot.game).map((text) => (
        <Fragment key={text}>
          {" "}
          <span class="tag">{text}</span>
        </Fragment>
      ))}
    </TwoLineMessage>
  );
}

function verdictOf({ game, tiles }: GameSnapshot): string {
  const { status, moves, movesOver, par } = game;
  if (status === "lost") return t("spill.result.lost", { squares: tiles.size - game.owned });
  if (movesOver !== null) return t("spill.result.overLimit", { moves: movesOver });
  if (par && moves < par.moves) return t("spill.result.beatComputer", { moves });
  return t(par?.proven && moves === par.moves ? "spill.result.best" : "spill.result.won", {
    moves,
  });
}

/** Lists the help that was used. */
function helpUsed({ help, status }: GameView): string[] {
  const used = [
    help.hints > 0 && t("spill.result.hints", { count: help.hints }),
    help.undos > 0 && t("spill.result.undos", { count: help.undos }),
    help.retries > 0 && t("spill.result.attempt", { number: help.retries + 1 }),
    help.sawSolution ? t("spill.result.sawSolution") : help.coached && t("spill.result.coached"),
  ].filter((text) => text !== false);
  return used.length === 0 && status === "won" ? [t("spill.result.unaided")] : used;
}

/** The one obvious next step after a game, which takes the palette's place. */
export function NextStep({ store }: { store: Store }): JSX.Element {
  const [icon, label, onClick] = nextStepOf(store);
  return (
    <ResultActions>
      <Button primary {...{ icon, onClick }}>
        {label}
      </Button>
    </ResultActions>
  );
}

function nextStepOf(store: Store): [icon: LucideIcon, label: string, onClick: () => void] {
  const { game, mode, daily, ladder, intro } = store.now.value;
  if (mode === "ladder" && game.status !== "won") {
    return [RotateCcw, t("spill.next.retry"), () => store.send("retry", {})];
  }
  if (game.status === "lost") {
    return [ArrowRight, t("spill.next.keepGoing"), () => store.send("keepGoing", {})];
  }
  if (intro) {
    const label = t("spill.intro.next", { last: intro.index + 1 === intro.boards });
    return [ArrowRight, label, () => store.send("advanceIntro", {})];
  }
  if (mode === "daily" && daily) {
    return [CalendarCheck, t("spill.next.daily"), () => showDayResults(daily)];
  }
  if (mode === "ladder" && ladder.next === null) {
    return [ArrowRight, t("spill.path.toRated"), () => location.assign(`#/${pathOf("puzzles")}`)];
  }
  if (mode === "ladder") {
    return [ArrowRight, t("spill.next.puzzle"), () => store.send("openLadder", {})];
  }
  return [Shuffle, t("spill.next.board"), () => store.send("dealBoard", { seed: randomSeed() })];
}

/** The other things to do after a game, which take the toolbar's place. */
export function ResultTools({ store }: { store: Store }): JSX.Element {
  const { game, mode, daily, easier } = store.now.value;
  const isLost = game.status === "lost";
  const keepGoing = (): void => void store.send("keepGoing", {});
  return (
    <div class="tools">
      <IconButton
        icon={SearchCheck}
        label={t("spill.review")}
        tip={t("spill.review.tip")}
        hotkey="V"
        disabled={!game.par}
        onClick={() => store.send("openReview", {})}
      />
      {mode === "ladder" && isLost && (
        <IconButton icon={ArrowRight} label={t("spill.next.keepGoing")} onClick={keepGoing} />
      )}
      {easier && (
        <IconButton
          icon={Feather}
          label={t("spill.next.easier")}
          onClick={() => store.send("dealBoard", { options: easier, seed: randomSeed() })}
        />
      )}
      {!easier && (mode !== "ladder" || game.status === "won") && <RetryButton store={store} />}
      {game.link !== null && <ChallengeButton store={store} />}
      {mode === "daily" && daily && isLost && (
        <IconButton
          icon={CalendarCheck}
          label={t("shell.share")}
          onClick={() => showDayResults(daily)}
        />
      )}
    </div>
  );
}
