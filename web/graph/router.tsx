import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../shell/core";
import { notify } from "../shell/notices";
import { replaceRoute, route } from "../shell/route";
import { preferences, setPreferences } from "../shell/storage/preferences";
import { ClassicScreen } from "./classic";
import { EditorScreen } from "./editor/screen";
import { EditorStore } from "./editor/store";
import type { Mode } from "./protocol";
import { PuzzleScreen } from "./puzzle/screen";
import { Store } from "./store";

const places = ["campaign", "classic", "frontier", "editor"] as const;
type Place = (typeof places)[number];

/** Each mode starts when it is first wanted, and then keeps its state. */
export class Stores {
  private readonly started = new Map<Mode, Promise<Store>>();
  private startedEditor: Promise<EditorStore> | undefined;

  /** Every screen's level map needs the campaign. */
  private constructor(readonly campaign: Store) {
    this.started.set("campaign", Promise.resolve(campaign));
  }

  static async open(): Promise<Stores> {
    return new Stores(await Store.open("campaign"));
  }

  of(mode: Mode): Promise<Store> {
    const store = this.started.get(mode) ?? Store.open(mode);
    this.started.set(mode, store);
    return store;
  }

  editor(): Promise<EditorStore> {
    this.startedEditor ??= EditorStore.open();
    return this.startedEditor;
  }
}

async function screenFor(place: Place, stores: Stores): Promise<JSX.Element> {
  const { campaign } = stores;
  if (place === "editor") return <EditorScreen store={await stores.editor()} campaign={campaign} />;
  const Screen = place === "classic" ? ClassicScreen : PuzzleScreen;
  return <Screen key={place} store={await stores.of(place)} campaign={campaign} />;
}

export function Router({ stores }: { stores: Stores }): JSX.Element | undefined {
  const [screen, setScreen] = useState<JSX.Element>();
  const { path, query } = route.value;
  const named = (name: string | undefined): Place | undefined =>
    places.find((place) => place === name);
  const place = named(path.split("/")[1]) ?? named(preferences.peek().graphMode) ?? "campaign";

  // A level's link leaves the address once it is open, so that a reload resumes.
  useLayoutEffect(() => {
    if (!path.startsWith("graph")) return;
    const refusal =
      place === "campaign" && /\blevel=/i.test(query) && stores.campaign.openLevel({ query });
    if (refusal) notify(`That link does not work: ${refusal}. Your game is as you left it.`);
    if (place !== "editor") setPreferences({ graphMode: place });
    if (path !== `graph/${place}` || query) replaceRoute(`graph/${place}`);
  }, [stores, path, query, place]);

  useEffect(() => {
    let isWanted = true;
    screenFor(place, stores).then(
      (ready) => isWanted && setScreen(ready),
      (error) =>
        notify(`That could not start. Check your connection, and reload. (${messageOf(error)})`, {
          lasting: true,
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [stores, place]);
  return screen;
}
