import { effect } from "@preact/signals";
import { t } from "../messages";
import { dismiss, type Notice, notify } from "../notices";
import { catchUpSaves, saveFailure } from "./autosave";

export const exportOffer: Notice["action"] = {
  get label() {
    return t("common.export.action");
  },
  run: () => import("../backup/transfer").then(({ exportEverything }) => exportEverything()),
};

/** Shows a warning while saving fails, and loads other tabs' saves when this tab gets the focus. */
export function watchSaves(): void {
  effect(() => {
    if (!saveFailure.value) return;
    const text = t("common.storage.notSaving", { detail: saveFailure.value });
    const askFirst = (event: Event): void => event.preventDefault();
    notify(text, { lasting: true, action: exportOffer });
    addEventListener("beforeunload", askFirst);
    return () => {
      dismiss(text);
      removeEventListener("beforeunload", askFirst);
    };
  });

  // Load newer saves as soon as the tab is shown, or the player's next move would be discarded.
  const catchUp = (): void => void (document.hidden || catchUpSaves());
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
}
