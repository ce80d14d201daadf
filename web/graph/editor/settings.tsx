import type { Protocol } from "@core/editor";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/ui/dialog";
import { FieldGroup, Switch } from "../../shell/ui/fields";
import { NumberField } from "../../shell/ui/number-field";
import { nothingChanged } from "../../shell/words";
import { type BuildableKind, pieceInfo } from "../pieces";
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
    <Dialog title="Settings" problem={nothingChanged(refusal)}>
      {text("Name", "name")}
      {text("What the player is told", "idea")}
      <FieldGroup
        legend="A second"
        about="A connection carries 1. At 10%, a farm with soil all round makes 2.6."
      >
        <div class="fields">
          <NumberField
            label="Command makes"
            value={draft.command}
            range={[0.1, limits.command]}
            step={0.1}
            onChange={(command) => change({ command })}
          />
          <NumberField
            label="Soil yields, in %"
            value={draft.soil}
            range={[0, 100]}
            onChange={(soil) => change({ soil })}
          />
          {draft.burns.map((value, beacon) => (
            <NumberField
              key={beacon}
              label={`Beacon ${String.fromCharCode(65 + beacon)} burns`}
              value={value}
              range={[0.1, limits.burn]}
              step={0.1}
              onChange={(burn) => change({ beacon, burn })}
            />
          ))}
        </div>
      </FieldGroup>
      <FieldGroup legend="On offer">
        {(Object.keys(pieceInfo) as BuildableKind[]).map((piece) => (
          <Switch
            key={piece}
            label={pieceInfo[piece].name}
            about={`It ${pieceInfo[piece].ability}.`}
            on={draft.pieces.includes(piece)}
            onChange={() => change({ piece })}
          />
        ))}
      </FieldGroup>
      <FieldGroup legend="Size" about="The map grows and shrinks on the right and at the bottom.">
        <div class="fields">
          {side("Width", "width")}
          {side("Height", "height")}
        </div>
      </FieldGroup>
    </Dialog>
  );
}
