import { puzzleThemeWords } from "@core/puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { FormDialog } from "../../shell/ui/dialog";
import { FieldGroup, RadioCard } from "../../shell/ui/fields";
import type { PuzzleStore } from "./store";

/** Switches to the theme that a link names, as in `theme=far`. Any other query is ignored. */
export function practise(store: PuzzleStore, query: string): void {
  const theme = puzzleThemeWords.find((id) => id === new URLSearchParams(query).get("theme"));
  if (theme) store.send("practiseTheme", { theme });
}

export function ThemeDialog({ store }: { store: PuzzleStore }): JSX.Element {
  const [theme, setTheme] = useState(store.now.peek().theme);
  return (
    <FormDialog
      title={t("spill.puzzle.theme")}
      submit={t("spill.next.puzzle")}
      onApply={() => store.send("nextPuzzle", { theme })}
    >
      <FieldGroup legend={t("spill.puzzle.theme.legend")}>
        {puzzleThemeWords.map((id) => (
          <RadioCard key={id} name="theme" checked={id === theme} onPick={() => setTheme(id)}>
            <span>
              <strong>{t(`spill.theme.${id}`)}</strong>{" "}
              <span class="about">{t(`spill.theme.${id}.about`)}</span>
            </span>
          </RadioCard>
        ))}
      </FieldGroup>
    </FormDialog>
  );
}
