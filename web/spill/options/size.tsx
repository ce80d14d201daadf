import type { DealOptions, OptionsPreview, StartPosition } from "@core/spill";
import { MoveDownLeft, MoveDownRight, MoveUpLeft, MoveUpRight, Target } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { FieldGroup, RadioCard, Stepper } from "../../shell/ui/fields";
import type { BoardTargetState } from "../board/animator";
import { Thumbnail } from "./thumbnail";

interface Props {
  options: DealOptions;
  preview: OptionsPreview;
  sample: (change: Partial<DealOptions>) => BoardTargetState;
  onChange: (change: Partial<DealOptions>) => void;
}

export function Size({ options, preview, sample, onChange }: Props): JSX.Element {
  const { width, height, colors } = options;
  const { presetSides, sideRange, colorRange } = preview;
  const [custom, setCustom] = useState(width !== height || !presetSides.includes(width));
  const pickPreset = (side: number): void => {
    setCustom(false);
    onChange({ width: side, height: side });
  };
  return (
    <FieldGroup legend={t("spill.options.size")} about={t("spill.options.size.about")}>
      <div class="sizes">
        {presetSides.map((side) => (
          <RadioCard
            key={side}
            name="size"
            checked={!custom && side === width}
            onPick={() => pickPreset(side)}
          >
            <Thumbnail display={sample({ width: side, height: side })} size={60} />
            {t("spill.size", { width: side, height: side })}
          </RadioCard>
        ))}
        <RadioCard name="size" checked={custom} onPick={() => setCustom(true)}>
          <Thumbnail display={sample(custom ? {} : { width: 6, height: 4 })} size={60} />
          {t("spill.options.size.custom")}
        </RadioCard>
      </div>
      {custom && <SizeFields size={options} range={sideRange} onChange={onChange} />}
      <Stepper
        label={t("spill.options.colors")}
        value={colors}
        range={colorRange}
        onChange={(n) => onChange({ colors: n })}
      />
    </FieldGroup>
  );
}

interface SidesProps {
  size: Pick<DealOptions, "width" | "height">;
  range: OptionsPreview["sideRange"];
  onChange: (change: Partial<SidesProps["size"]>) => void;
}

export function SizeFields({ size: { width, height }, range, onChange }: SidesProps): JSX.Element {
  return (
    <>
      <Stepper
        label={t("spill.options.width")}
        value={width}
        range={range}
        onChange={(n) => onChange({ width: n })}
      />
      <Stepper
        label={t("spill.options.height")}
        value={height}
        range={range}
        onChange={(n) => onChange({ height: n })}
      />
    </>
  );
}

const starts: [StartPosition, typeof Target][] = [
  ["top-left", MoveUpLeft],
  ["top-right", MoveUpRight],
  ["center", Target],
  ["bottom-left", MoveDownLeft],
  ["bottom-right", MoveDownRight],
];

interface StartProps {
  start: StartPosition;
  onChange: (change: { start: StartPosition }) => void;
}

export function StartCell({ start: chosen, onChange }: StartProps): JSX.Element {
  return (
    <FieldGroup legend={t("spill.options.start")} about={t("spill.options.start.about")}>
      <div class="starts">
        {starts.map(([start, Icon]) => (
          <RadioCard
            key={start}
            name="start"
            checked={start === chosen}
            onPick={() => onChange({ start })}
          >
            <Icon size={20} strokeWidth={2.5} aria-hidden />
            {t(`spill.start.${start}`)}
          </RadioCard>
        ))}
      </div>
    </FieldGroup>
  );
}
