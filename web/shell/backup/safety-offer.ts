import { encode } from "../core";
import { t } from "../messages";
import { dismiss, notify } from "../notices";
import { preferences, setPreferences } from "../storage/preferences";
import { type SavesCore, startSavesCore } from "./saves-core";

/** A save is looked at only when play has paused for this long. */
const PAUSE_MS = 1000;

let core: Promise<SavesCore> | undefined;
let timer = 0;

/** Warns the player, once, as soon as a save holds progress that is worth keeping. */
export function offerSafety(text: string): void {
  clearTimeout(timer);
  timer = setTimeout(() => offerIfWorthKeeping(text).catch(() => (core = undefined)), PAUSE_MS);
}

async function offerIfWorthKeeping(text: string): Promise<void> {
  core ??= startSavesCore();
  const checked = (await core).call("validateSave", { data: encode(text) });
  if (!checked?.isWorthKeeping || preferences.peek().wasOfferedSafety) return;
  setPreferences({ wasOfferedSafety: true });
  const warning = t("saves.keep.warning");
  const run = (): void => {
    dismiss(warning);
    location.assign("#/progress?keep");
  };
  notify(warning, { lasting: true, action: { label: t("saves.keep.action"), run } });
}
