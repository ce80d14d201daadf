import { button, withSaves } from "../site.js";
import { waitForSaves } from "../storage.js";
import { chooseFile, SCREENSHOT } from "./player.js";

export const stepButton = (page) => button(page, /^Step \d+ of/);
export const rowsOf = (page) =>
  page.getByRole("list", { name: "Rows of the board" }).getByRole("listitem");

export async function openScreenshot(page, file = SCREENSHOT) {
  await page.goto("#/spill/solve");
  await chooseFile(page, button(page, "Choose a screenshot"), file);
  await page.getByRole("img", { name: "Your picture", exact: true }).waitFor();
}

/**
 * Pastes or drops a file, text or both, as the browser would deliver them. Returns whether the page
 * left the event to the browser.
 */
export function deliver(page, how, { bytes, type = "", text }) {
  return page.evaluate(
    ([how, bytes, type, text]) => {
      const data = new DataTransfer();
      if (bytes) data.items.add(new File([new Uint8Array(bytes)], "shot", { type }));
      if (text) data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const Kind = how === "paste" ? ClipboardEvent : DragEvent;
      return document.activeElement.dispatchEvent(new Kind(how, options));
    },
    [how, bytes && [...bytes], type, text],
  );
}

/**
 * Gives the saved reading some doubts, and reloads, so that a test does not depend on what the
 * reader doubts. The picture is then gone, until it is chosen again.
 */
export async function plantDoubts(page, doubts) {
  await waitForSaves(page);
  const plant = (saves, planted) => {
    const range = IDBKeyRange.bound(["spill-solver", 0], ["spill-solver", Infinity]);
    const request = saves.openCursor(range, "prev");
    request.onsuccess = () => {
      const save = JSON.parse(request.result.value);
      save.data.job.draft.doubts = planted.map((doubt) => ({ cells: [], colors: [], ...doubt }));
      saves.put(JSON.stringify(save), [request.result.key[0], request.result.key[1] + 1]);
    };
    return {};
  };
  await withSaves(page, "saves", plant, doubts);
  await page.reload();
  await button(page, "New").waitFor();
}

/** Opens a screenshot whose reading has the given doubts. */
export async function openUnsure(page, doubts, file = SCREENSHOT) {
  await openScreenshot(page, file);
  await stepButton(page).waitFor();
  await plantDoubts(page, doubts);
  await button(page, "New").click();
  await chooseFile(page, button(page, "Choose a screenshot"), file);
  await page.getByRole("img", { name: "Your picture", exact: true }).waitFor();
}
