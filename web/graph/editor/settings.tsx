import type { Protocol } from "@core/editor";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { Dialog } from "../../shell/ui/dialog";
import { FieldGroup, Switch } from "../../shell/ui/fields";
import { NumberField } from "../../shell/ui/number-field";
import { abilityOf, buildableKinds, nameOf } from "../pieces";
import type { EditorStore } from "../store";

export function Settings({ store }: { store: EditorStore }): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const draft = store.now.value;
  const { limits, rows } = draft;
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const change = (fields: Protocol["changeLevelSettings"][0]): undefined =>
    void setRefusal(store.send("changeLevelSettings", fields));

  const side = (label: string, key: keyof typeof size): JSX.Element => (
    <NumberField
      label={label}
      value={size[key]}
      range={limits.side}
      onChange={(value) => void setRefusal(store.send("resizeMap", { ...size, [key]: value }))}
    />
  );
  const text = (label: string, key: "name" | "idea"): JSX.Element => (
    <label>
      {label}
      <input
        class="field"
        maxLength={limits[key]}
        defaultValue={draft[key]}
        onChange={({ currentTarget: field }) => {
          change({ [key]: field.value });
          field.value = store.now.peek()[key];
        }}
      />
    </label>
  );
  return (
    <Dialog title={t("graph.editor.settings")} problem={refusal}>
      {text(t("graph.editor.name"), "name")}
      {text(t("graph.editor.idea"), "idea")}
      <FieldGroup legend={t("graph.editor.power")} about={t("graph.editor.power.about")}>
        <div class="fields">
          <NumberField
            label={t("graph.editor.station")}
            value={draft.command}
            range={[0.1, limits.command]}
            step={0.1}
            onChange={(command) => change({ command })}
          />
          <NumberField
            label={t("graph.editor.soil")}
            value={draft.soil}
            range={[0, 100]}
            onChange={(soil) => change({ soil })}
          />
          {draft.burns.map((value, beacon) => (
            <NumberField
              key={beacon}
              label={t("graph.editor.need", { letter: String.fromCharCode(65 + beacon) })}
              value={value}
              range={[0.1, limits.burn]}
              step={0.1}
              onChange={(burn) => change({ beacon, burn })}
            />
          ))}
        </div>
      </FieldGroup>
      <FieldGroup legend={t("graph.editor.pieces")}>
        {buildableKinds.map((piece) => (
          <Switch
            key={piece}
            label={nameOf(piece)}
            about={abilityOf(piece)}
            on={draft.pieces.includes(piece)}
            onChange={() => change({ piece })}
          />
        ))}
      </FieldGroup>
      <FieldGroup legend={t("graph.editor.size")} about={t("graph.editor.size.about")}>
        <div class="fields">
          {side(t("graph.editor.width"), "width")}
          {side(t("graph.editor.height"), "height")}
        </div>
      </FieldGroup>
    </Dialog>
  );
}
