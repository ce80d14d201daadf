// The stores of GraphGame's modes. Each one loads its module when it is first needed.
import type { Protocol as Campaign } from "@core/campaign";
import type { Protocol as Classic } from "@core/classic";
import type { Protocol as Editor } from "@core/editor";
import type { Protocol as Frontier } from "@core/frontier";
import campaignUrl from "@wasm/campaign.wasm?url";
import classicUrl from "@wasm/classic.wasm?url";
import editorUrl from "@wasm/editor.wasm?url";
import frontierUrl from "@wasm/frontier.wasm?url";
import { useLayoutEffect, useState } from "preact/hooks";
import { answerQuestions } from "../shell/background-worker";
import { Core } from "../shell/core";
import { Store } from "../shell/store";
import { WorldStore, type WorldView } from "./world-store";

export type { WorldStore, WorldView };
export type ClassicStore = Store<Classic> & WorldStore;
export type CampaignStore = Store<Campaign> & WorldStore;
export type FrontierStore = Store<Frontier> & WorldStore;
export type EditorStore = Store<Editor>;

/** The props of a component that shows a store's view and sends requests to it. */
type ViewProps<S extends WorldStore> = { store: S; view: S["now"]["value"] };
export type WorldProps = ViewProps<WorldStore>;
export type ClassicProps = ViewProps<ClassicStore>;
export type CampaignProps = ViewProps<CampaignStore>;
export type FrontierProps = ViewProps<FrontierStore>;

/** This exceeds the core's own limit, so that the core explains why a large file is refused. */
export const MAX_LEVEL_BYTES = 100_000;

/** Returns a function that opens a mode's store once, and then always returns that store. */
function worldOpener<S extends WorldStore>(
  record: string,
  url: string,
  setUp?: (store: S) => void,
) {
  let opened: Promise<S> | undefined;
  return (): Promise<S> => {
    opened ??= Core.start(url).then(async (core) => {
      const store = (await new WorldStore(core as never, record).open()) as S;
      setUp?.(store);
      return store;
    });
    return opened;
  };
}

export const openClassic = worldOpener<ClassicStore>("graph-classic", classicUrl);

export const openCampaign = worldOpener<CampaignStore>("graph-campaign", campaignUrl, (store) => {
  store.savesEveryEdit = true;
  answerQuestions<Campaign, unknown>(store);
});

export const openFrontier = worldOpener<FrontierStore>("graph-frontier", frontierUrl, (store) => {
  store.pausesForDialogs = true; // A run must not be lost while a dialog hides it.
  answerQuestions<Frontier, unknown>(store);
});

export async function openEditor(): Promise<EditorStore> {
  return new Store(await Core.start<Editor>(editorUrl), "graph-editor").open();
}

/** Opens another mode's store for a dialog. Returns undefined until that store is ready. */
export function useStore<S>(open: () => Promise<S>): S | undefined {
  const [store, setStore] = useState<S>();
  useLayoutEffect(() => void open().then(setStore), [open]);
  return store;
}
