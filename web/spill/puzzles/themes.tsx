import type { Theme } from "@core/puzzles";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { Choice, FieldGroup } from "../../shell/ui/fields";
import type { PuzzleStore } from "./store";

export const themes: Record<Theme, [name: string, about: string]> = {
  any: ["Mixed", "All themes, and your own slips from games that you reviewed."],
  far: ["The far side", "The farthest squares set the pace."],
  middle: ["The middle", "From there the flood spreads on all sides."],
  finish: ["Finish a colour", "A colour that is gone needs no more moves."],
  wait: ["Waiting pays", "Hold a colour back, and one move takes two patches."],
};

export function ThemeDialog({ store }: { store: PuzzleStore }): JSX.Element {
  const close = useClose();
  const [theme, setTheme] = useState(store.now.peek().theme);
  const submit = (): void => {
    store.send("next", { theme });
    close();
  };
  return (
    <Dialog title="Theme" submit="Next puzzle" onSubmit={submit}>
      <FieldGroup legend="What to practise">
        {Object.entries(themes).map(([id, [name, about]]) => (
          <Choice key={id} name="theme" checked={id === theme} onPick={() => setTheme(id as Theme)}>
            <span>
              <strong>{name}</strong> <span class="about">{about}</span>
            </span>
          </Choice>
        ))}
      </FieldGroup>
    </Dialog>
  );
}
