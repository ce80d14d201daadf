// The parts of Expedition's screen that only the daily puzzle has.
import type { DailyPuzzleView } from "@core/expedition";
import { CalendarCheck, Shovel } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ChallengeButton } from "../../shell/challenge/opener";
import { t } from "../../shell/messages";
import { friendsScore } from "../../shell/today/link";
import { showDayResults } from "../../shell/today/opener";
import { IconButton } from "../../shell/ui/button";
import { rounded } from "../numbers";
import { ContinueButton } from "../round/main-button";
import type { PromptText } from "../round/prompt-box";
import { Stat } from "../round/stats-plate";
import type { ExpeditionState, ExpeditionStore } from "./store";

function isDailyOver({ daily, stage }: ExpeditionState): boolean {
  return daily !== null && (stage === "won" || stage === "lost");
}

/** When the player leaves a finished daily puzzle, the ordinary run takes its place again. */
export function useLeaveFinishedDaily(store: ExpeditionStore): void {
  useLayoutEffect(
    () => () => {
      if (isDailyOver(store.now.peek())) store.send("leaveDaily", {}, { quiet: true });
    },
    [store],
  );
}

/** Shows the score to beat, which is a friend's or else the computer's. */
export function ToBeat({ daily }: { daily: DailyPuzzleView }): JSX.Element {
  const friend = friendsScore("dig", daily);
  if (friend !== undefined) return <Stat label={t("dig.stat.friend")} value={rounded(friend)} />;
  const { expert } = daily;
  return <Stat label={t("dig.stat.computer")} value={expert === null ? "…" : rounded(expert)} />;
}

/** Says how a finished daily puzzle compares. Returns undefined in any other state. */
export function dailyPromptFor(state: ExpeditionState): PromptText | undefined {
  const { daily, soFar, isPractice } = state;
  if (!daily || !isDailyOver(state) || isPractice) return undefined;
  const title = soFar.isWon ? "dig.result.daily.won" : "dig.result.daily.lost";
  return [t(title, { score: soFar.score }), compare(daily, soFar.score)];
}

function compare(daily: DailyPuzzleView, score: number): string {
  const { expert, isPast, isLate, lacksScore } = daily;
  if (isPast && !isLate) return t("dig.result.daily.old");
  if (score !== daily.score && !lacksScore) {
    return t("dig.result.daily.firstTry", { score: daily.score });
  }
  if (expert === null) return t("dig.result.daily.waiting");
  if (score === expert) return t("dig.result.daily.equal");
  return t(score > expert ? "dig.result.daily.beaten" : "dig.result.daily.computer", {
    score: expert,
  });
}

interface ButtonsProps {
  store: ExpeditionStore;
  daily: DailyPuzzleView;
}

/** The buttons at the end of a daily puzzle. The main one leads to Today. */
export function AfterDailyButtons({ store, daily }: ButtonsProps): JSX.Element {
  return (
    <>
      <ChallengeButton store={store} isShort />
      <IconButton
        icon={Shovel}
        label={t("dig.button.digOn")}
        tip={t("dig.button.digOn.tip")}
        onClick={() => store.send("leaveDaily", {})}
      />
      <ContinueButton
        icon={CalendarCheck}
        label={t("dig.button.today")}
        onClick={() => showDayResults(daily)}
      />
    </>
  );
}
