import type { Difficulty, OptionsPreview } from "@core/spill";
import type { JSX } from "preact";
import { FieldGroup, RadioCard } from "../../shell/ui/fields";
import { difficulties } from "./difficulties";

interface Props {
  level: Difficulty;
  slack: OptionsPreview["slack"];
  onPick: (level: Difficulty) => void;
}

export function DifficultyField({ level, slack, onPick }: Props): JSX.Element {
  const longest = 1000 + Math.max(slack.easy ?? 0, 100) * 1.25;
  return (
    <FieldGroup
      legend="Difficulty"
      about="How many moves you get beyond par, the shortest solution."
    >
      <div class="levels">
        {(Object.keys(difficulties) as Difficulty[]).map((id) => (
          <RadioCard key={id} name="level" checked={id === level} onPick={() => onPick(id)}>
            <strong>{difficulties[id].name}</strong>{" "}
            <span class="allowance">{allowance(id, slack[id] ?? null)}</span>{" "}
            <span class="about">{difficulties[id].about}</span>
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
  if (slack === null) return "no limit";
  const percent = Math.round(slack / 10);
  if (percent > 0) return `par + ${percent}%`;
  return level === "easy" ? "par + 1" : "par";
}
