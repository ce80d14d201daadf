import type { PuzzleTheme } from "@core/puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FormDialog } from "../../shell/ui/dialog";
import { FieldGroup, RadioCard } from "../../shell/ui/fields";
import type { PuzzleStore } from "./store";

export const themes: Record<PuzzleTheme, [name: string, about: string]> = {
  any: ["Mixed", "All themes, and your own slips from games that you reviewed."],
  far: ["The far side", "The farthest squares set the pace."],
  middle: ["The middle", "From there the flood spreads on all sides."],
  finish: ["Finish a colour", "A colour that is gone needs no more moves."],
  wait: ["Waiting pays", "Hold a colour back, and one move takes two patches."],
};

/** Switches to the theme that a link names, as in `theme=far`. Any other query is ignored. */
export function practise(store: PuzzleStore, query: string): void {
  const theme = new URLSearchParams(query).get("theme") ?? "";
  if (Object.hasOwn(themes, theme)) store.send("practiseTheme", { theme: theme as PuzzleTheme });
}

export function ThemeDialog({ store }: { store: PuzzleStore }): JSX.Element {
  const [theme, setTheme] = useState(store.now.peek().theme);
  return (
    <FormDialog
      title="Theme"
      submit="Next puzzle"
      onApply={() => store.send("nextPuzzle", { theme })}
    >
      <FieldGroup legend="What to practise">
        {Object.entries(themes).map(([id, [name, about]]) => (
          <RadioCard
            key={id}
            name="theme"
            checked={id === theme}
            onPick={() => setTheme(id as PuzzleTheme)}
          >
            <span>
              <strong>{name}</strong> <span class="about">{about}</span>
            </span>
          </RadioCard>
        ))}
      </FieldGroup>
    </FormDialog>
  );
}
