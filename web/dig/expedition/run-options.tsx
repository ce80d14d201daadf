import type { KitView, RankView, TreasureView, VariantView } from "@core/expedition";
import backpack from "@pictures/backpack";
import compass from "@pictures/compass";
import die from "@pictures/game-die";
import lock from "@pictures/locked";
import mountain from "@pictures/mountain";
import ogre from "@pictures/ogre";
import stopwatch from "@pictures/stopwatch";
import type { JSX } from "preact";
import { listOf, t, textOf } from "../../shell/messages";
import { FieldGroup, RadioCard } from "../../shell/ui/fields";
import { type Art, Picture } from "../../shell/ui/picture";
import { toolPictures } from "../art/pictures";
import { toolName } from "../round/names";

/** One choice of rank, kit or rules for a new run. */
interface RunOption<Value> {
  value: Value;
  name: string;
  pictures: Art[];
  isOpen: boolean;
  /** What it does, or if it is locked, how to unlock it. */
  about: string;
}

export function rankOption(rank: RankView, index: number): RunOption<number> {
  const { isOpen, hardship, best, earlierBest } = rank;
  const sentences = [
    textOf(hardship),
    best !== null && t("dig.run.bestAtRank", { score: best }),
    earlierBest !== null && t("dig.run.earlierBest", { score: earlierBest }),
  ];
  return {
    value: index + 1,
    name: t("dig.run.rank", { rank: index + 1 }),
    pictures: [mountain],
    isOpen,
    about: isOpen ? sentences.filter(Boolean).join(" ") : t("dig.run.locked", { rank: index }),
  };
}

function wayToUnlock(key: TreasureView | undefined): string {
  return key ? t("dig.run.needsTreasure", { way: textOf(key.wayToFind) }) : "";
}

export function kitOption(view: KitView, museum: TreasureView[]): RunOption<KitView["kit"]> {
  const { kit, isOpen, tools, quotaPercent } = view;
  const about =
    tools.length > 0
      ? t("dig.run.kit.about", { tools: listOf(tools.map(toolName)), percent: quotaPercent })
      : t("dig.run.kit.about.none");
  return {
    value: kit,
    name: t(`dig.kit.${kit}`),
    pictures: tools.length > 0 ? tools.map((tool) => toolPictures[tool]) : [backpack],
    isOpen,
    about: isOpen ? about : wayToUnlock(museum.find(({ unlocks }) => unlocks.kit === kit)),
  };
}

const variantPictures = { standard: compass, sprint: stopwatch, bosses: ogre, lucky: die };

export function variantOption(
  { variant, isOpen }: VariantView,
  museum: TreasureView[],
): RunOption<VariantView["variant"]> {
  const key = museum.find(({ unlocks }) => unlocks.variant === variant);
  return {
    value: variant,
    name: t(`dig.variant.${variant}.name`),
    pictures: [variantPictures[variant]],
    isOpen,
    about: isOpen ? t(`dig.variant.${variant}.about`) : wayToUnlock(key),
  };
}

interface Props<Value> {
  legend: string;
  options: RunOption<Value>[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

/** A row of options. A locked one can be picked too, to read how to unlock it. */
export function OptionRow<Value>({ legend, options, chosen, onChoose }: Props<Value>): JSX.Element {
  return (
    <FieldGroup legend={legend}>
      <div class="run-options">
        {options.map(({ value, name, pictures, isOpen }) => (
          <RadioCard
            key={name}
            name={legend}
            checked={value === chosen}
            onPick={() => onChoose(value)}
          >
            <span class={isOpen ? "option-pictures" : "option-pictures locked"}>
              {[...pictures, ...(isOpen ? [] : [lock])].map((art, place) => (
                <Picture key={place} art={art} />
              ))}
            </span>
            {name}
            {!isOpen && <span class="visually-hidden"> {t("dig.run.isLocked")}</span>}
          </RadioCard>
        ))}
      </div>
      <p class="about" aria-live="polite">
        {options.find(({ value }) => value === chosen)?.about}
      </p>
    </FieldGroup>
  );
}
