import type { Kit, RunVariant } from "@core/expedition";
import { Landmark } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { FormDialog } from "../../shell/ui/dialog";
import "./new-run.css";
import { kitOption, OptionRow, rankOption, variantOption } from "./run-options";
import type { ExpeditionStore } from "./store";

interface Props {
  store: ExpeditionStore;
  onMuseum: () => void;
}

/** Lets the player start a run. It suggests the highest rank that they have unlocked. */
export function NewRunDialog({ store, onMuseum }: Props): JSX.Element {
  const { ranks, kits, variants, museum } = store.now.value;
  const [rank, setRank] = useState(ranks.filter(({ isOpen }) => isOpen).length);
  const [kit, setKit] = useState<Kit>("none");
  const [variant, setVariant] = useState<RunVariant>("standard");
  return (
    <FormDialog
      title={t("dig.run.new")}
      submit={t("dig.run.start")}
      onApply={() => store.send("startRun", { seed: randomSeed(), rank, kit, variant })}
      footer={
        <Button icon={Landmark} onClick={onMuseum}>
          {t("dig.museum.name")}
        </Button>
      }
    >
      <OptionRow
        legend={t("dig.run.legend.rank")}
        options={ranks.map(rankOption)}
        chosen={rank}
        onChoose={setRank}
      />
      <OptionRow
        legend={t("dig.run.legend.kit")}
        options={kits.map((each) => kitOption(each, museum))}
        chosen={kit}
        onChoose={setKit}
      />
      <OptionRow
        legend={t("dig.run.legend.variant")}
        options={variants.map((each) => variantOption(each, museum))}
        chosen={variant}
        onChoose={setVariant}
      />
    </FormDialog>
  );
}
