import { readFileSync } from "node:fs";
import { fromRoot, gridbox, jsonLines } from "../../support.js";
import { button, expect, expectAccessible, phone, test } from "../site.js";
import { chooseFile, Player, SCREENSHOT } from "./player.js";

test.use(phone);

const solved = (...flags) =>
  jsonLines(gridbox(["spill", "solve", "--json", ...flags, SCREENSHOT]).stdout)[0];
const step = (page) => button(page, /^Step \d+ of/);

/** Pastes or drops a file, as the browser would deliver it. */
function deliver(page, how, bytes, type) {
  return page.evaluate(
    ([how, bytes, type]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shot", { type }));
      const event =
        how === "paste"
          ? new ClipboardEvent(how, { clipboardData: data })
          : new DragEvent(how, { dataTransfer: data });
      dispatchEvent(event);
    },
    [how, [...bytes], type],
  );
}

test("three taps lead to the solution, in the picture's colours, and a reload keeps the step", async ({
  page,
}) => {
  await page.goto("#/spill");
  await button(page, "Modes").tap();
  await chooseFile(page, page.getByRole("link", { name: "Solve a screenshot" }), SCREENSHOT);
  const { moves } = solved();
  await expect(page.getByRole("status")).toContainText(
    `10×10 in 6 colours: ${moves.length} moves, the fewest`,
  );
  await expect(page.getByRole("img", { name: "Your screenshot" })).toBeVisible();
  await expectAccessible(page);

  const colors = {
    red: "232, 50, 47",
    blue: "47, 125, 232",
    green: "55, 178, 77",
    yellow: "245, 208, 32",
    orange: "245, 138, 31",
    purple: "147, 64, 192",
  };
  for (const [i, name] of moves.entries()) {
    await expect(step(page)).toContainText(`Step ${i + 1} of ${moves.length} ${name}`);
    await expect(step(page)).toHaveCSS("background-color", `rgb(${colors[name]})`);
    await step(page).tap();
    if (i === 1) await page.reload();
  }
  await expect(page.getByText(`Flooded in ${moves.length} moves`)).toBeVisible();
});

test("a pasted picture is read, a tap corrects a square, and the start can move", async ({
  page,
}) => {
  const player = await Player.at(page);
  await deliver(page, "paste", readFileSync(SCREENSHOT), "image/png");
  await step(page).waitFor();
  await page.touchscreen.tap(...(await player.pointAt(45)));
  await button(page, "Start here").tap();
  await expect(player.coach).toContainText(`${solved("--start", "4,5").length} moves`);

  const rows = page.getByRole("list", { name: "Rows of the board" }).getByRole("listitem");
  await expect(rows.last()).not.toHaveText(/yellow$/);
  await page.touchscreen.tap(...(await player.pointAt(99)));
  await button(page, "yellow").tap();
  await expect(rows.last()).toHaveText(/yellow$/);
});

test("the corners can be dragged, and what gives no board says why", async ({ page }) => {
  await page.goto("#/spill/solve");
  await button(page, "Choose a screenshot").waitFor();
  await deliver(page, "drop", readFileSync(SCREENSHOT).subarray(0, 30), "image/png");
  await expect(page.getByRole("status")).toContainText("The picture is damaged");
  await deliver(page, "drop", readFileSync(fromRoot("web/public/icon-192.png")), "image/png");
  await expect(page.getByRole("status")).toContainText(
    "There is no board to solve in this picture.",
  );
  await expect(button(page, "Drag the board’s corners")).toBeVisible();

  await deliver(page, "drop", readFileSync(SCREENSHOT), "image/png");
  await button(page, "Corners").tap();
  await expectAccessible(page);
  const room = await page.locator(".corners").boundingBox();
  await button(page, "Bottom right corner").hover();
  await page.mouse.down();
  await page.mouse.move(room.x + (room.width * 142) / 240, room.y + (room.height * 165) / 360);
  await page.mouse.up();
  await button(page, "Read it").tap();
  await expect(page.getByRole("status")).toContainText("6×5 in");
});

test("a board as text keeps its colours, and may be larger than the game's", async ({ page }) => {
  await page.goto("#/spill/solve");
  await button(page, "Paste a board as text").tap();
  await page.getByRole("textbox").fill("🟥🟦🟩");
  await button(page, "Solve it").tap();
  await expect(step(page)).toContainText("Step 1 of 2 blue");
  await deliver(
    page,
    "drop",
    readFileSync(fromRoot("tests/fixtures/boards/fifty-colours.txt")),
    "text/plain",
  );
  await expect(page.getByRole("status")).toContainText(/8×8 in \d\d colours: \d+ moves/);
});
