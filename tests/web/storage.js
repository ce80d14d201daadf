import { readFileSync } from "node:fs";
import { button, expect } from "./site.js";

/** Runs in a page before its scripts, so that a test can fill its storage or close its connections. */
export function unreliableStorage() {
  const { open } = IDBFactory.prototype;
  const { add } = IDBObjectStore.prototype;
  window.connections = [];
  IDBFactory.prototype.open = function (...fields) {
    const request = open.apply(this, fields);
    request.addEventListener("success", () => window.connections.push(request.result));
    return request;
  };
  IDBObjectStore.prototype.add = function (...fields) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return add.apply(this, fields);
  };
}

export const setFull = (page, isFull) => page.evaluate(`window.isFull = ${isFull}`);

export const closeConnections = (page) =>
  page.evaluate("for (const connection of window.connections.splice(0)) connection.close()");

/** Waits for the writes that the page has begun, and for what follows from them. */
export const waitForSaves = (page) =>
  page.evaluate(async () => {
    const opened = await new Promise((resolve) => {
      indexedDB.open("gridbox").onsuccess = ({ target }) => resolve(target.result);
    });
    for (let round = 0; round < 12; round++) {
      await new Promise((resolve) => {
        opened.transaction("saves", "readwrite").objectStore("saves").count().onsuccess = resolve;
      });
    }
    opened.close();
  });

export async function openSaves(page) {
  await button(page, /switch game/).click();
  await button(page, "Your saves").click();
  await expect(page.getByRole("dialog", { name: "Your saves" })).toBeVisible();
}

export const choose = (page, text) =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(text) });

export async function importFile(page, text) {
  await openSaves(page);
  await choose(page, text);
  return confirmMerge(page);
}

/** Agrees to a merge, if it has anything to add, and returns the sentence that says what it did. */
export async function confirmMerge(page) {
  const [add, done] = [button(page, "Add to my progress"), button(page, "Done")];
  await add.or(done).waitFor();
  if (await add.isVisible()) await add.click();
  await done.waitFor();
  const outcome = await page.getByRole("dialog").getByRole("status").innerText();
  // Back also takes away the dialog's entry in the history, which a later `goto` would race with.
  await page.evaluate(() => history.back());
  await expect(done).toBeHidden();
  return outcome;
}

/** Presses Export, in a dialog if one is open, and returns the file's text. */
export async function download(page) {
  const dialog = page.getByRole("dialog");
  const pressed = button((await dialog.isVisible()) ? dialog : page, "Export").click();
  const [file] = await Promise.all([page.waitForEvent("download"), pressed]);
  return readFileSync(await file.path(), "utf8");
}
