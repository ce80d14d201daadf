import { type Difficulty, difficultyWords, type OptionsPreview } from "@core/spill";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { FieldGroup, RadioCard } from "../../shell/ui/fields";

interface Props {
  level: Difficulty;
  slack: OptionsPreview["slack"];
  onPick: (level: Difficulty) => void;
}

export function DifficultyField({ level, slack, onPick }: Props): JSX.Element {
  const longest = 1000 + Math.max(slack.easy ?? 0, 100) * 1.25;
  return (
    <FieldGroup legend={t("spill.options.level")} about={t("spill.options.level.about")}>
      <div class="levels">
        {difficultyWords.map((id) => (
          <RadioCard key={id} name="level" checked={id === level} onPick={() => onPick(id)}>
            <strong>{t(`spill.level.${id}`)}</strong>{" "}
            <span class="allowance">{allowance(id, slack[id] ?? null)}</span>{" "}
            <span class="about">{t(`spill.level.${id}.about`)}</span>
            <span class="level-bar">
              <span style={{ flex: 1000 / longest }} />
              <span style={{ flex: (slack[id] ?? longest - 1000) / longest }} />
            </span>
          </RadioCard>
        ))}
      </div>
    </FieldGroup>
  );
}

function allowance(level: Difficulty, slack: number | null): string {
  if (slack === null) return t("spill.options.level.unlimited");
  const percent = Math.round(slack / 10);
  if (percent > 0) return t("spill.options.level.extraPercent", { percent });
  return t("spill.options.level.extraMoves", { moves: level === "easy" ? 1 : 0 });
}
