import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../shell/core";
import { notify } from "../shell/notices";
import { useLink, useMode } from "../shell/route";
import { ClassicScreen } from "./classic";
import { EditorScreen } from "./editor/screen";
import { type EditorStore, openEditor } from "./editor/store";
import { PuzzleScreen } from "./puzzle/screen";
import { type Mode, Store } from "./store";

// Each mode starts when it is first wanted, and then keeps its state.
const worlds: Partial<Record<Mode, Promise<Store>>> = {};
let editor: Promise<EditorStore> | undefined;

export function storeOf(mode: Mode): Promise<Store> {
  worlds[mode] ??= Store.of(mode);
  return worlds[mode];
}

async function screenFor(place: Mode | "editor", campaign: Store): Promise<JSX.Element> {
  if (place === "editor") {
    editor ??= openEditor();
    return <EditorScreen store={await editor} campaign={campaign} />;
  }
  const Screen = place === "classic" ? ClassicScreen : PuzzleScreen;
  return <Screen key={place} store={await storeOf(place)} campaign={campaign} />;
}

/** Every screen's level map needs the campaign. */
export function Router({ campaign }: { campaign: Store }): JSX.Element | undefined {
  const [screen, setScreen] = useState<JSX.Element>();
  const place = useMode("graph", ["campaign", "classic", "frontier", "editor"]);
  useLink("graph/campaign", campaign);

  useEffect(() => {
    let isWanted = true;
    screenFor(place, campaign).then(
      (ready) => isWanted && setScreen(ready),
      (error) =>
        notify(`That could not start. Check your connection, and reload. (${messageOf(error)})`, {
          lasting: true,
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [campaign, place]);

  return screen;
}
