import type { DealOptions, OptionsPreview, StartPosition } from "@core/spill";
import { MoveDownLeft, MoveDownRight, MoveUpLeft, MoveUpRight, Target } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
    <FieldGroup legend="Size" about="More squares or more colours make a longer game.">
      <div class="sizes">
        {presetSides.map((side) => (
          <RadioCard
            key={side}
            name="size"
            checked={!custom && side === width}
            onPick={() => pickPreset(side)}
          >
            <Thumbnail display={sample({ width: side, height: side })} size={60} />
            {side}×{side}
          </RadioCard>
        ))}
        <RadioCard name="size" checked={custom} onPick={() => setCustom(true)}>
          <Thumbnail display={sample(custom ? {} : { width: 6, height: 4 })} size={60} />
          Custom
        </RadioCard>
      </div>
      {custom && <SizeFields size={options} range={sideRange} onChange={onChange} />}
      <Stepper
        label="Colours"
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
      <Stepper label="Width" value={width} range={range} onChange={(n) => onChange({ width: n })} />
      <Stepper
        label="Height"
        value={height}
        range={range}
        onChange={(n) => onChange({ height: n })}
      />
    </>
  );
}

const starts: [StartPosition, string, typeof Target][] = [
  ["top-left", "Top left", MoveUpLeft],
  ["top-right", "Top right", MoveUpRight],
  ["center", "Centre", Target],
  ["bottom-left", "Bottom left", MoveDownLeft],
  ["bottom-right", "Bottom right", MoveDownRight],
];

interface StartProps {
  start: StartPosition;
  onChange: (change: { start: StartPosition }) => void;
}

export function StartCell({ start: chosen, onChange }: StartProps): JSX.Element {
  return (
    <FieldGroup legend="Start" about="Where your flood begins.">
      <div class="starts">
        {starts.map(([start, name, Icon]) => (
          <RadioCard
            key={start}
            name="start"
            checked={start === chosen}
            onPick={() => onChange({ start })}
          >
            <Icon size={20} strokeWidth={2.5} aria-hidden />
            {name}
          </RadioCard>
        ))}
      </div>
    </FieldGroup>
  );
}
