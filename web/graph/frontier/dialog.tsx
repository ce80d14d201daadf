import calendar from "@pictures/calendar";
import compass from "@pictures/compass";
import leaf from "@pictures/leaf-fluttering-in-wind";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { Dialog } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import { ShareDialog } from "../../shell/ui/share";
import { clockTime } from "../../shell/words";
import type { FrontierStore } from "../store";

export const PATH = "graph/frontier";

export function NewRunDialog({ store }: { store: FrontierStore }): JSX.Element {
  const { daily, dailyScore } = store.now.peek();
  const begin = (isCalm: boolean) => (): void =>
    void store.send("newRun", { seed: randomSeed(), isCalm });
  const { streak, bestStreak } = daily;
  return (
    <Dialog title={t("graph.frontier.new.title")}>
      <ModeList>
        <ModeLink
          icon={<Picture art={compass} />}
          name={t("graph.frontier.newMap")}
          summary={t("graph.frontier.newMap.summary")}
          path={PATH}
          onClick={begin(false)}
        />
        <ModeLink
          icon={<Picture art={calendar} />}
          name={t("graph.frontier.daily")}
          summary={
            daily.isDone
              ? t("graph.frontier.daily.done", { score: dailyScore })
              : t("graph.frontier.daily.summary")
          }
          tags={bestStreak > 0 ? [t("graph.frontier.daily.streak", { streak, bestStreak })] : []}
          path={`${PATH}?daily`}
        />
        <ModeLink
          icon={<Picture art={leaf} />}
          name={t("graph.frontier.calm")}
          summary={t("graph.frontier.calm.summary")}
          path={PATH}
          onClick={begin(true)}
        />
      </ModeList>
      <p class="about">{t("graph.frontier.new.about")}</p>
    </Dialog>
  );
}

export function ShareRun({ store }: { store: FrontierStore }): JSX.Element {
  const { run, tick } = store.now.peek();
  const figures = { score: run.score, time: clockTime(tick) };
  const result =
    run.day === null
      ? t("graph.share.run", figures)
      : t("graph.share.dailyRun", { ...figures, date: dateOf(run.day) });
  return (
    <ShareDialog
      title={t("graph.share.map")}
      about={t("graph.share.map.about")}
      message={run.isLost ? result : undefined}
      link={linkTo(PATH, store.link())}
    />
  );
}
