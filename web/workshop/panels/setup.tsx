import type { RoundTerms } from "@core/dig";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { FieldGroup } from "../../shell/ui/fields";
import { NumberField } from "../../shell/ui/number-field";
import type { Store } from "../store";
import { Parameters } from "./parameters";
import "./setup.css";

/** Shuffle picks a seed below this, because a short one is easier to write down. */
const SHUFFLED_SEEDS = 100_000;

/**
 * The form for the seed and the parameters. It also has the stack's size and digs, unless the
 * script's mode sets those.
 */
export function SetupForm({ store, hasTerms }: { store: Store; hasTerms: boolean }): JSX.Element {
  return (
    <>
      <FieldGroup legend={t("workshop.tab.stack")}>
        <div class="fields">
          <NumberField
            label={t("workshop.setup.seed")}
            value={store.draft.setup.seed}
            range={[0, 2 ** 32 - 1]}
            onChange={(value) => store.setUp({ seed: value })}
          />
          <Button icon={Dices} onClick={() => store.setUp({ seed: randomSeed() % SHUFFLED_SEEDS })}>
            {t("workshop.setup.shuffle")}
          </Button>
          {hasTerms && <TermFields store={store} />}
        </div>
      </FieldGroup>
      <Parameters store={store} />
    </>
  );
}

function TermFields({ store }: { store: Store }): JSX.Element {
  const { terms } = store.draft.setup;
  const { levels, mostTerms } = store.options;
  const keys = Object.keys(terms) as (keyof RoundTerms)[];
  const level = levels.findIndex((preset) => keys.every((key) => preset[key] === terms[key]));

  const field = (key: keyof RoundTerms, least: number, most = mostTerms[key]): JSX.Element => (
    <NumberField
      label={t(`workshop.setup.${key}`)}
      value={terms[key]}
      range={[least, most]}
      onChange={(value) => store.setUp({ terms: { ...terms, [key]: value } })}
    />
  );
  return (
    <>
      <label class="number-field">
        <span>{t("workshop.setup.preset")}</span>
        <select
          class="field"
          value={level}
          onChange={(event) =>
            store.setUp({ terms: levels[Number(event.currentTarget.value)] ?? terms })
          }
        >
          {level < 0 && <option value={-1}>{t("workshop.setup.custom")}</option>}
          {levels.map((_, i) => (
            <option key={i} value={i}>
              {t("dig.stat.level", { level: i + 1 })}
            </option>
          ))}
        </select>
      </label>
      {field("width", 1)}
      {field("height", 1)}
      {field("depth", 1)}
      {field("total", 0)}
      {field("digs", 1)}
      {field("dropCost", 0)}
      {field("softest", 1, terms.hardest)}
      {field("hardest", terms.softest)}
    </>
  );
}
