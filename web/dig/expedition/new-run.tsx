import type { RankView } from "@core/expedition";
import { CalendarCheck, CalendarDays, Lock, Mountain } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { t, textOf } from "../../shell/messages";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import "./new-run.css";
import { outcomeOf, PATH } from "./share";
import type { ExpeditionStore } from "./store";

/** A link to today's expedition, or to its result if the player has finished it. */
function DailyLink({ store }: { store: ExpeditionStore }): JSX.Element {
  const { isDone, result, streak, bestStreak } = store.now.value.daily;
  const Icon = isDone ? CalendarCheck : CalendarDays;
  return (
    <ModeLink
      icon={<Icon aria-hidden />}
      name={t("dig.run.daily")}
      summary={result ? outcomeOf(result) : t("dig.run.daily.summary")}
      tags={bestStreak > 0 ? [t("dig.run.daily.streak", { days: streak, best: bestStreak })] : []}
      path={`${PATH}?daily`}
    />
  );
}

/** Lets the player start a run. It lists the unlocked ranks and the next locked one. */
export function NewRunDialog({ store }: { store: ExpeditionStore }): JSX.Element {
  const { ranks } = store.now.value;
  const shown = ranks.slice(0, ranks.filter(({ isOpen }) => isOpen).length + 1);
  return (
    <Dialog title={t("dig.run.new")}>
      <ModeList>
        {shown.map((rank, i) => (
          <RankButton key={i} store={store} number={i + 1} {...rank} />
        ))}
        <DailyLink store={store} />
      </ModeList>
    </Dialog>
  );
}

function RankButton(props: RankView & { store: ExpeditionStore; number: number }): JSX.Element {
  const { store, number, hardship, isOpen, best } = props;
  const close = useClose();
  const begin = (): void => {
    store.send("startRun", { seed: randomSeed(), rank: number });
    close();
  };
  const Icon = isOpen ? Mountain : Lock;
  return (
    <button type="button" class="list-row rank" disabled={!isOpen} onClick={begin}>
      <Icon aria-hidden />
      <strong>{t("dig.run.rank", { rank: number })} </strong>
      <span>{isOpen ? textOf(hardship) : t("dig.run.locked", { rank: number - 1 })} </span>
      {best !== null && <span class="tag">{t("dig.run.best", { score: best })}</span>}
    </button>
  );
}
