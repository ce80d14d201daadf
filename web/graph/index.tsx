import type { ComponentType } from "preact";
import { Loader } from "../shell/loader";
import { useLink, useMode } from "../shell/route";
import { preferences, setPreferences } from "../shell/storage/preferences";
import { ClassicScreen } from "./classic";
import { EditorScreen } from "./editor/screen";
import { openEditor } from "./editor/store";
import { PuzzleScreen } from "./puzzle/screen";
import { type Mode, Store } from "./store";

export async function start(): Promise<ComponentType> {
  // Every screen's level map needs the campaign. The other modes start when they are first wanted.
  const campaign = await Store.of("campaign");
  // Classic's players from before there was a choice have a world, and no note of their last mode.
  if (!preferences.peek().graphMode && (await Store.of("classic")).autosave.hasRecord)
    setPreferences({ graphMode: "classic" });

  const load = async (place: Mode | "editor"): Promise<ComponentType> => {
    if (place === "editor") {
      const editor = await openEditor();
      return () => <EditorScreen store={editor} campaign={campaign} />;
    }
    const store = await Store.of(place);
    // A world that was opened only to look for its save has not been running.
    if (place === "classic" && !store.autosave.hasRecord) store.restart();
    const Screen = place === "classic" ? ClassicScreen : PuzzleScreen;
    return function Linked() {
      useLink(`graph/${place}`, store);
      return <Screen store={store} campaign={campaign} />;
    };
  };
  return function Router() {
    const place = useMode("graph", ["campaign", "classic", "frontier", "editor"]);
    return <Loader key={place} id={`graph/${place}`} load={() => load(place)} />;
  };
}
