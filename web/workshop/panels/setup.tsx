import type { RoundTerms } from "@core/dig";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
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
      <FieldGroup legend="Stack">
        <div class="fields">
          <NumberField
            label="Seed"
            value={store.draft.setup.seed}
            range={[0, 2 ** 32 - 1]}
            onChange={(value) => store.setUp({ seed: value })}
          />
          <Button icon={Dices} onClick={() => store.setUp({ seed: randomSeed() % SHUFFLED_SEEDS })}>
            Shuffle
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

  const field = (
    label: string,
    key: keyof RoundTerms,
    least: number,
    most = mostTerms[key],
  ): JSX.Element => (
    <NumberField
      label={label}
      value={terms[key]}
      range={[least, most]}
      onChange={(value) => store.setUp({ terms: { ...terms, [key]: value } })}
    />
  );
  return (
    <>
      <label class="number-field">
        <span>As in Normal’s</span>
        <select
          class="field"
          value={level}
          onChange={(event) =>
            store.setUp({ terms: levels[Number(event.currentTarget.value)] ?? terms })
          }
        >
          {level < 0 && <option value={-1}>Custom</option>}
          {levels.map((_, i) => (
            <option key={i} value={i}>
              Level {i + 1}
            </option>
          ))}
        </select>
      </label>
      {field("Width", "width", 1)}
      {field("Height", "height", 1)}
      {field("Layers", "depth", 1)}
      {field("Pebble", "total", 0)}
      {field("Digs", "digs", 1)}
      {field("Digs for a drop", "dropCost", 0)}
      {field("Least hit points", "softest", 1, terms.hardest)}
      {field("Most hit points", "hardest", terms.softest)}
    </>
  );
}
