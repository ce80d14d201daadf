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

export const homeLink = (page) => page.getByRole("link", { name: "Home", exact: true });

/** Goes to Home and opens Your saves. Returns a function that goes back to the screen before. */
export async function openSaves(page) {
  const saves = button(page, "Your saves");
  await page.locator("main:not(.message-page)").or(page.locator("h2")).first().waitFor();
  const { hash } = new URL(page.url());
  if (hash !== "#/home") await homeLink(page).click();
  await saves.click();
  await expect(page.getByRole("dialog", { name: "Your saves" })).toBeVisible();
  return async () => {
    if (hash === "#/home") return;
    await page.evaluate((before) => location.assign(before), hash);
    await expect(saves).toBeHidden();
  };
}

export const choose = (page, text) =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** Imports a backup, and comes back to the same screen. */
export async function importFile(page, text) {
  const goBack = await openSaves(page);
  await choose(page, text);
  const outcome = await confirmMerge(page);
  await goBack();
  return outcome;
}

/** Agrees to a merge, if it has anything to add, and returns the sentence that says what it did. */
export async function confirmMerge(page) {
  const [add, done] = [button(page, "Add to my progress"), button(page, "Done")];
  await add.or(done).waitFor();
  if (await add.isVisible()) await add.click();
  await done.waitFor();
  const outcome = await page.getByRole("dialog").getByRole("status").innerText();
  await closeByBack(page);
  return outcome;
}

/** Exports everything, and comes back to the same screen. Returns the file's text. */
export async function exportFile(page) {
  const goBack = await openSaves(page);
  const text = await download(page);
  await closeByBack(page);
  await goBack();
  return text;
}

/** Back also takes away a dialog's entry in the history, which a later `goto` would race with. */
export async function closeByBack(page) {
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Presses Export, in a dialog if one is open, and returns the file's text. */
export async function download(page) {
  const dialog = page.getByRole("dialog");
  const pressed = button((await dialog.isVisible()) ? dialog : page, "Export").click();
  const [file] = await Promise.all([page.waitForEvent("download"), pressed]);
  return readFileSync(await file.path(), "utf8");
}
