import type { RankView } from "@core/expedition";
import { Lock, Mountain } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { t, textOf } from "../../shell/messages";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { ModeList } from "../../shell/ui/modes";
import "./new-run.css";
import type { ExpeditionStore } from "./store";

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
