// The campaign's screen also plays the daily puzzle and the editor's level. These lead back from them.
import { useLayoutEffect } from "preact/hooks";
import type { CampaignStore } from "../store";

/** Opens the first level without stars, looking onwards from the level `after` if one is given. */
export function openUnsolvedLevel(store: CampaignStore, after: string | null = null): void {
  const { builtIn } = store.core.call("getLevels", {});
  const start = builtIn.findIndex(({ id }) => id === after) + 1;
  const levels = [...builtIn.slice(start), ...builtIn.slice(0, start)];
  const next = levels.find(({ id, stars }) => stars === 0 && id !== after) ?? levels[0];
  if (next) store.send("openLevel", { id: next.id });
}

/** Puts the editor's level away when the screen closes, so that no link to the campaign opens it. */
export function usePutDraftAway(store: CampaignStore): void {
  useLayoutEffect(
    () => () => {
      if (store.now.peek().level.id === "draft") openUnsolvedLevel(store);
    },
    [store],
  );
}
