import { effect } from "@preact/signals";
import { dismiss, type Notice, notify } from "../notices";
import { catchUpSaves, saveFailure } from "./autosave";

export const exportOffer: Notice["action"] = {
  label: "Export",
  run: () => import("../backup/transfer").then(({ exportEverything }) => exportEverything()),
};

/** Warns for as long as saving fails, and keeps this tab up with the others. */
export function watchSaves(): void {
  effect(() => {
    if (!saveFailure.value) return;
    const text = `This browser is not saving your game, but you can still play. (${saveFailure.value}.)`;
    const askFirst = (event: Event): void => event.preventDefault();
    notify(text, { lasting: true, action: exportOffer });
    addEventListener("beforeunload", askFirst);
    return () => {
      dismiss(text);
      removeEventListener("beforeunload", askFirst);
    };
  });

  // Catching up when a tab comes to the front spares the player a move that would not count.
  const catchUp = (): void => void (document.hidden || catchUpSaves());
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
}
