import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { BareButton, Button } from "../../shell/ui/button";
import { FieldError, FieldGroup } from "../../shell/ui/fields";
import type { Store } from "../store";

type ParameterEntry = [name: string, value: number | string];

function readValue(typed: string): number | string {
  return typed.trim() !== "" && Number.isFinite(Number(typed)) ? Number(typed) : typed.trim();
}

export function Parameters({ store }: { store: Store }): JSX.Element {
  const [newName, setNewName] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const { params, texts } = store.draft.setup;
  const values = new Map<string, number | string>([
    ...Object.entries(params),
    ...Object.entries(texts),
  ]);
  const names = new Set([...values.keys(), ...(store.outcome.value?.missingParams ?? [])]);

  const change = (entries: ParameterEntry[]): boolean => {
    const all = [...new Map(entries)];
    const reason = store.setUp({
      params: Object.fromEntries(
        all.filter((entry): entry is [string, number] => typeof entry[1] === "number"),
      ),
      texts: Object.fromEntries(
        all.filter((entry): entry is [string, string] => typeof entry[1] === "string"),
      ),
    });
    setRefusal(reason);
    return !reason;
  };
  const add = (event: Event): void => {
    event.preventDefault();
    const name = newName.trim();
    if (change([...values, [name, values.get(name) ?? 1]])) setNewName("");
  };
  return (
    <FieldGroup legend={t("workshop.params")} about={t("workshop.params.about")}>
      <div class="fields wide">
        {[...names].sort().map((name) => (
          <div key={name} class="parameter">
            <label class="number-field">
              <span>{name}</span>
              <input
                key={values.get(name)}
                class="field"
                placeholder={t("workshop.params.unset")}
                autocapitalize="off"
                defaultValue={String(values.get(name) ?? "")}
                onChange={(event) =>
                  change([...values, [name, readValue(event.currentTarget.value)]])
                }
              />
            </label>
            {values.has(name) && (
              <BareButton
                label={t("workshop.params.remove", { name })}
                size={18}
                onClick={() => change([...values].filter(([other]) => other !== name))}
              />
            )}
          </div>
        ))}
      </div>
      {names.has("topLTPer") && <p class="about">{t("workshop.params.original")}</p>}
      <form class="new-parameter" onSubmit={add}>
        <input
          class="field"
          aria-label={t("workshop.params.newName")}
          placeholder={t("workshop.params.new")}
          autocapitalize="off"
          required
          value={newName}
          onInput={(event) => setNewName(event.currentTarget.value)}
        />
        <Button submit icon={Plus}>
          {t("workshop.params.add")}
        </Button>
      </form>
      {refusal && <FieldError>{refusal}</FieldError>}
    </FieldGroup>
  );
}
