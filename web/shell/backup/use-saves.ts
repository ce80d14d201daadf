import { useEffect, useState } from "preact/hooks";
import { useListener } from "../effects";
import { messageOf, t } from "../messages";
import { type SavesCore, startSavesCore } from "./saves-core";
import { mergeCount, type SaveTexts, savesOf } from "./transfer";

/** Some of the games' saves, and the module that can read them. */
export interface LoadedSaves {
  core: SavesCore;
  records: SaveTexts;
}

/**
 * Reads the saves of the named records, and again whenever they may have changed. `saves` is
 * undefined until they have loaded.
 */
export function useSaves(names: string[]): { saves?: LoadedSaves; problem?: string } {
  const [state, setState] = useState<ReturnType<typeof useSaves>>({});
  const read = async (): Promise<void> => {
    try {
      const core = state.saves?.core ?? (await startSavesCore());
      setState({ saves: { core, records: await savesOf(core, names) } });
    } catch (error) {
      setState({ ...state, problem: t("saves.readFailed", { detail: messageOf(error) }) });
    }
  };
  useEffect(() => void read(), [mergeCount.value]);
  // Something may have been played in another tab.
  useListener(window, "focus", read);
  return state;
}
