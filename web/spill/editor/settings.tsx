import type { BoardSettings } from "@core/boards";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { FormDialog, useClose } from "../../shell/ui/dialog";
import { Stepper, Switch } from "../../shell/ui/fields";
import { SizeFields, StartCell } from "../options/size";
import type { EditorStore } from "./store";

/** The move limit of the original Flood-It's 14×14 board. */
const USUAL_LIMIT = 25;

export function SettingsDialog({ store }: { store: EditorStore }): JSX.Element {
  const close = useClose();
  const { width, height, start, limit, sideRange, limitRange } = store.now.peek();
  const [outline, setOutline] = useState<BoardSettings>({ width, height, start, limit });
  const change = (fields: Partial<BoardSettings>): void => setOutline({ ...outline, ...fields });
  const apply = (): string | undefined => store.send("changeBoardSettings", outline);
  const footer = <Button onClick={close}>{t("boards.cancel")}</Button>;
  return (
    <FormDialog
      title={t("boards.settings.title")}
      submit={t("boards.settings.apply")}
      onApply={apply}
      footer={footer}
    >
      <SizeFields size={outline} range={sideRange} onChange={change} />
      <StartCell start={outline.start} onChange={change} />
      <Switch
        label={t("boards.settings.limit")}
        about={t("boards.settings.limit.about")}
        on={outline.limit !== null}
        onChange={(on) => change({ limit: on ? USUAL_LIMIT : null })}
      />
      {outline.limit !== null && (
        <Stepper
          label={t("boards.settings.moves")}
          value={outline.limit}
          range={limitRange}
          onChange={(n) => change({ limit: n })}
        />
      )}
    </FormDialog>
  );
}
