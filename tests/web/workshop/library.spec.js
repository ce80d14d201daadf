import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { Author, method } from "./author.js";

const SOURCE = method("// Größe ⛏\nhideKit.setAmount(land.getCell(params.at), land.totalPebble);");
const NAME = "<img src=x> & mine";

async function writeAndSave(page) {
  const author = await Author.openMethod(page);
  await author.write(SOURCE);
  await author.set({ at: 4, Width: 5, Pebbles: 321, Seed: 9 });
  await page.keyboard.press("ControlOrMeta+s");
  await page.getByLabel("Name", { exact: true }).fill(NAME);
  await page.keyboard.press("Enter");
  await expect(page.getByText(`${NAME} Saved`)).toBeVisible();
  return author;
}

async function expectMine(page) {
  const author = new Author(page);
  await expect(author.status).toContainText("mine hid all 321 pebble");
  await expect(author.code).toContainText("Größe ⛏");
  await expect(page.locator(".script-name")).toContainText(NAME);
  await expect(page.getByLabel("Seed")).toHaveValue("9");
  expect((await author.layers(5, 8))[1][5]).toBe(321);
}

test("a saved script survives a reload, and is deleted only when that is confirmed", async ({
  page,
}) => {
  const author = await writeAndSave(page);
  await author.openScript("crater");
  await page.reload();
  await expect(author.status).toContainText("crater");
  await author.openScript(NAME);
  await expectMine(page);

  await button(page, "Open").click();
  await button(page, `Delete ${NAME}`).click();
  await expectAccessible(page);
  await expect(button(page, NAME)).toBeVisible();
  await button(page, "Delete for good").click();
  await expect(button(page, NAME)).toBeHidden();
});

test("code that is pasted over a saved script takes its own name, and New loses nothing", async ({
  page,
}) => {
  const author = await writeAndSave(page);
  await author.write(SOURCE.replace('"mine"', '"other"'));
  await expect(page.locator(".script-name")).toHaveText("other Draft");
  await button(page, "Save").click();
  await expect(button(page, "Replace")).toBeHidden();
  await page.keyboard.press("Escape");

  await author.code.press("Tab");
  await expect(author.code).not.toBeFocused();
  await button(page, "New").click();
  await expect(author.status).toHaveText("mine is ready to play.");
  await author.openScript("Script “other”");
  await expect(author.status).toContainText("other hid all");
});

test("a variant that was broken at a reload keeps its own name", async ({ page }) => {
  const source = method("hideKit.setAmount(land.getCell(0), land.totalPebble);");
  const author = await Author.openMethod(page);
  const saveAs = async (name) => {
    await button(page, "Save").click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByText(`${name} Saved`)).toBeVisible();
  };
  await author.write(source);
  await saveAs("mine");
  await author.write(`${source} // A variant`);
  await saveAs("variant");
  await author.write(`${source} (`);
  await page.reload();
  await author.settled();
  await author.write(`${source} // Mended`);
  await expect(author.status).toContainText("mine hid all");
  await expect(page.locator(".script-name")).toHaveText("variant Draft");

  await author.write(source.replace('"mine"', '"other"'));
  await expect(page.locator(".script-name")).toHaveText("other Draft");
  await author.write(`${source} // Pasted`);
  await expect(page.locator(".script-name")).toHaveText("mine (2) Draft");
});

test("an export imports again, also after Windows has saved it", async ({ page }) => {
  const author = await writeAndSave(page);
  const downloading = page.waitForEvent("download");
  await button(page, "Export").click();
  const text = readFileSync(await (await downloading).path(), "utf8");
  expect(text.startsWith(SOURCE)).toBe(true);

  await author.openScript("trail");
  await author.importFile("big.js", ";".repeat(3_000_000));
  await expect(page.getByRole("dialog")).toContainText(
    /“big.js”.* The script is over the limit of 64 KB/,
  );
  await author.importFile(
    "mine.js",
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expectMine(page);
});

test("a link brings the script to someone else, without costing them their own", async ({
  page,
  browser,
  site,
}) => {
  await writeAndSave(page);
  await button(page, "Share").click();
  const link = await page.getByLabel("Link").inputValue();

  const other = await browser.newPage({ baseURL: site });
  const friend = await Author.openMethod(other);
  await friend.write("// My only copy");
  await other.goto(link.slice(0, -20));
  await expect(other.getByRole("alert")).toContainText("has been cut short");
  await button(other, "Dismiss").click();
  await expect(friend.code).toHaveText("// My only copy");

  await other.goto(link);
  await expectMine(other);
  await expect(other).toHaveURL(/#\/workshop$/);
  await expect(other.getByRole("alert")).toContainText("Saved for later: Script “trail”");
  await other.reload();
  await friend.openScript("Script “trail”");
  await expect(friend.code).toHaveText("// My only copy");
});

test("what does not fit is refused with its limit, and typing sets off no hotkey", async ({
  page,
}) => {
  const author = await Author.openMethod(page);
  await author.set({ Width: 17 });
  await expect(page.getByText("Enter a number from 1 to 16.")).toBeVisible();
  await page.getByLabel("Name of a new setting").fill("two words");
  await button(page, "Add").click();
  await expect(page.getByText(/a name is like/)).toBeVisible();

  await author.write("//");
  await page.keyboard.type(" m");
  await button(page, "Menu").click();
  await expect(button(page, "Mute")).toBeVisible();
  await page.keyboard.press("Escape");
  await author.code.focus();
  await page.keyboard.insertText("x".repeat(70_000));
  await expect(page.getByText(/That edit was not made.*64 KB/)).toBeVisible();
  await expect(author.code).toHaveText("// m");
});

test("the editor completes the API's names", async ({ page }) => {
  const author = await Author.openMethod(page);
  await author.write("\n");
  await page.keyboard.type("hideKit.spl");
  await page.getByRole("option", { name: /spliceFromOptions/ }).click();
  await expect(author.code).toHaveText("hideKit.spliceFromOptions");
});

test.describe(() => {
  test.use({ ...phone, colorScheme: "dark" });
  test("it fits a phone, with the heat maps in view beside the editor", async ({ page }) => {
    const author = await Author.openMethod(page);
    await expectControlsFit(page, "header button, .bench-tools button, [role=tab], .heat-map");
    await expectAccessible(page);
    await author.tab("API");
    await expect(page.getByText("hideKit.makeOptions(z)", { exact: true }).last()).toBeVisible();
    await expectAccessible(page);
  });
});
