import type { Terms } from "@core/dig";
import { Dices, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed } from "../../shell/core";
import { Button, CrossButton } from "../../shell/ui/button";
import { FieldGroup, Mistake } from "../../shell/ui/fields";
import { NumberField } from "../../shell/ui/number-field";
import { sentence } from "../../shell/words";
import type { Store } from "../store";
import "./setup.css";

/** Short seeds are easier to note down. */
const SHUFFLED_SEEDS = 100_000;

export function SetupForm({ store }: { store: Store }): JSX.Element {
  const { terms, seed } = store.draft.setup;
  const { levels, mostTerms } = store.catalogue;
  const keys = Object.keys(terms) as (keyof Terms)[];
  const level = levels.findIndex((preset) => keys.every((key) => preset[key] === terms[key]));

  const field = (
    label: string,
    key: keyof Terms,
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
      <FieldGroup legend="Stack">
        <div class="fields">
          <NumberField
            label="Seed"
            value={seed}
            range={[0, 2 ** 32 - 1]}
            onChange={(value) => store.setUp({ seed: value })}
          />
          <Button icon={Dices} onClick={() => store.setUp({ seed: randomSeed() % SHUFFLED_SEEDS })}>
            Shuffle
          </Button>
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
        </div>
      </FieldGroup>
      <Parameters store={store} />
    </>
  );
}

function Parameters({ store }: { store: Store }): JSX.Element {
  const [newName, setNewName] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const { params } = store.draft.setup;
  const values = new Map(Object.entries(params));
  const names = new Set([...values.keys(), ...(store.outcome.value?.missing ?? [])]);

  const change = (entries: [string, number][]): string | undefined =>
    store.setUp({ params: Object.fromEntries(entries) });
  const add = (event: Event): void => {
    event.preventDefault();
    const name = newName.trim();
    const reason = change([...values, [name, values.get(name) ?? 1]]);
    setRefusal(reason);
    if (!reason) setNewName("");
  };
  return (
    <FieldGroup legend="Parameters" about="Your method gets these numbers as params.">
      <div class="fields wide">
        {[...names].sort().map((name) => (
          <div key={name} class="parameter">
            <NumberField
              label={name}
              value={values.get(name)}
              onChange={(value) => change([...values, [name, value]])}
            />
            {values.has(name) && (
              <CrossButton
                label={`Remove ${name}`}
                size={18}
                onClick={() => change([...values].filter(([other]) => other !== name))}
              />
            )}
          </div>
        ))}
      </div>
      <form class="new-parameter" onSubmit={add}>
        <input
          class="field"
          aria-label="Name of a new parameter"
          placeholder="New parameter"
          autocapitalize="off"
          required
          value={newName}
          onInput={(event) => setNewName(event.currentTarget.value)}
        />
        <Button submit icon={Plus}>
          Add
        </Button>
      </form>
      {refusal && <Mistake>{sentence(refusal)}</Mistake>}
    </FieldGroup>
  );
}
