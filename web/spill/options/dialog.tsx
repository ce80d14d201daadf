import type { Appearance, DealOptions, OptionsPreview } from "@core/spill";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { preferences, setPreferences } from "../../shell/storage/preferences";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { Switch } from "../../shell/ui/fields";
import type { BoardTargetState } from "../board/animator";
import { paintsFor } from "../schemes";
import type { Store } from "../store";
import { Tiles } from "../tiles";
import { Colors } from "./colors";
import "./dialog.css";
import { DifficultyField } from "./difficulty";
import { Size, StartCell } from "./size";

/**
 * The Options dialog. Changes take effect on Apply, except the sound switch, which acts at once.
 */
export function OptionsDialog({ store }: { store: Store }): JSX.Element {
  const close = useClose();
  const saved = store.now.peek();
  const [options, setOptions] = useState(saved.options);
  const [look, setLook] = useState(saved.look);
  const changeOptions = (change: Partial<DealOptions>): void =>
    setOptions({ ...options, ...change });
  const changeLook = (change: Partial<Appearance>): void => setLook({ ...look, ...change });

  const sample = (
    change: Partial<DealOptions>,
    lookChange: Partial<Appearance>,
  ): BoardTargetState => ({
    tiles: previewOf(store, { ...options, ...change }).tiles,
    paints: paintsFor({ ...look, ...lookChange }, options.colors, 0),
    symbols: lookChange.symbols ?? look.symbols,
  });

  const repaint = (): void => {
    store.send("setAppearance", { look });
    close();
  };
  const apply = (): void => {
    repaint();
    store.send("dealBoard", { options, seed: randomSeed() });
  };

  const onlyLookChanged = same(options, saved.options) && !same(look, saved.look);
  const footer = onlyLookChanged ? (
    <Button onClick={repaint}>{t("spill.options.keep")}</Button>
  ) : (
    <Button onClick={close}>{t("spill.options.cancel")}</Button>
  );
  const preview = previewOf(store, options);
  return (
    <Dialog
      title={t("spill.options")}
      wide
      submit={t("spill.options.apply")}
      onSubmit={apply}
      footer={footer}
    >
      <div class="options">
        <div>
          <DifficultyField
            level={options.level}
            slack={preview.slack}
            onPick={(level) => changeOptions({ level })}
          />
          <Size
            options={options}
            preview={preview}
            sample={(change) => sample(change, { symbols: false })}
            onChange={changeOptions}
          />
          <Switch
            label={t("spill.options.coach")}
            about={t("spill.options.coach.about")}
            on={look.liveCoach}
            onChange={(liveCoach) => changeLook({ liveCoach })}
          />
        </div>
        <div>
          <Colors
            look={look}
            sample={(scheme) => sample({ width: 4, height: 4 }, { scheme })}
            onChange={changeLook}
          />
          <StartCell start={options.start} onChange={changeOptions} />
          <Switch
            label={t("spill.options.sound")}
            about={t("spill.options.sound.about")}
            on={!preferences.value.muted}
            onChange={(on) => setPreferences({ muted: !on })}
          />
          <p class="about">{t("spill.options.apply.about")}</p>
        </div>
      </div>
    </Dialog>
  );
}

function same<T extends object>(a: T, b: T): boolean {
  return (Object.keys(a) as (keyof T)[]).every((key) => a[key] === b[key]);
}

function previewOf(store: Store, options: DealOptions): OptionsPreview & { tiles: Tiles } {
  const offer = store.core.call("getOptionsPreview", { options });
  return { ...offer, tiles: new Tiles(options, offer.data) };
}
