import type { ComponentType } from "preact";
import {
  type ChallengeStore,
  type OpenedChallenge,
  offerChallenges,
} from "../shell/challenge/opener";
import { lazy } from "../shell/lazy";
import { Loader } from "../shell/loader";
import { useLink, useMode } from "../shell/route";
import { CampaignScreen } from "./campaign/screen";
import { ClassicScreen } from "./classic/screen";
import { EditorScreen } from "./editor/screen";
import { FrontierScreen } from "./frontier/screen";
import { openCampaign, openClassic, openEditor, openFrontier, type WorldStore } from "./store";

/** Returns the loader of a mode's screen. The screen opens any link in the page's address. */
function modeLoader<S extends WorldStore>(
  open: () => Promise<S>,
  Screen: ComponentType<{ store: S }>,
) {
  return async (path: string): Promise<ComponentType> => {
    const store = await open();
    return function Linked() {
      useLink(path, store);
      return <Screen store={store} />;
    };
  };
}

const LevelDialog = lazy(async () => (await import("./campaign/challenge")).LevelChallengeDialog);
const RunDialog = lazy(async () => (await import("./frontier/challenge")).FrontierChallengeDialog);

function withChallenges<S extends ChallengeStore>(
  open: () => Promise<S>,
  Dialog: ComponentType<{ store: S; opened: OpenedChallenge }>,
): () => Promise<S> {
  return async () => {
    const store = await open();
    offerChallenges(store, Dialog);
    return store;
  };
}

const loaders = {
  campaign: modeLoader(withChallenges(openCampaign, LevelDialog), CampaignScreen),
  classic: modeLoader(openClassic, ClassicScreen),
  frontier: modeLoader(withChallenges(openFrontier, RunDialog), FrontierScreen),
  async editor(): Promise<ComponentType> {
    const [store, campaign] = await Promise.all([openEditor(), openCampaign()]);
    return () => <EditorScreen store={store} campaign={campaign} />;
  },
};

export async function start(): Promise<ComponentType> {
  return function Router() {
    const mode = useMode("graph", ["campaign", "classic", "frontier", "editor"]);
    const path = `graph/${mode}`;
    return (
      <Loader key={mode} id={path} load={async () => ({ start: () => loaders[mode](path) })} />
    );
  };
}
