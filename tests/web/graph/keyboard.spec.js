import { GROUND_COLORS } from "../../../web/graph/art/ground.ts";
import { button, expect, test } from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";

/** "Right3" is that arrow three times. */
async function press(page, keys) {
  for (const key of keys.split(" ")) {
    const [, arrow, times] = /^(Left|Right|Up|Down)(\d+)$/.exec(key) ?? [];
    for (let i = 0; i < (times ?? 1); i++) await page.keyboard.press(arrow ? `Arrow${arrow}` : key);
  }
}

test("two levels are won by keyboard alone", async ({ page }) => {
  await page.goto("#/graph/campaign");
  const builder = new Builder(page);
  await builder.find("orange");
  await press(page, "f Enter");
  await expect(page.getByTestId("cursor")).toContainText("0,-3");
  await press(page, "Down3 Enter Shift+ArrowUp Up2 Enter");
  await expect(builder.card.getByRole("img", { name: "3 stars" })).toBeVisible();
  await press(page, "n");

  await expect(builder.title).toContainText("Over the water");
  await press(page, "f Up1");
  await expect(page.getByTestId("cursor")).toContainText("3,-5");
  await press(page, "Left3 Down5 Enter Right2 Up6 Enter l");
  await expect(page.getByTestId("cursor")).toContainText("Move to an empty square");
  await press(page, "Right1 Down1 Enter Enter Right3 Up6 Enter");
  await expect(builder.card.getByRole("img", { name: "3 stars" })).toBeVisible();
});

test("each of Classic's tools works by keyboard alone", async ({ page }) => {
  const farmer = await Farmer.open(page);
  const says = async (keys, words) => {
    await press(page, keys);
    await expect(farmer.log.locator("p").last()).toContainText(words);
  };
  await says("Up1 Right1 Enter", "1,0");
  await says("Left1 Enter Right1 Enter", /Connected.*0,0.*1,0/);
  await says("e Left1 Enter Right1 Enter", /Removed|Disconnected/);
  await says("Enter Escape Down1 a Enter Down9 Enter", /Built|Placed|Laid/);
  await press(page, "d Enter Up10 Enter Control+c");
  await says("Right4 Enter", /Built|Placed|Pasted/);
  await says("e Left4 Enter Enter", /Deleted|Removed/);
  await press(page, "q Left1 Enter");
  await expect(farmer.query).toContainText("Command Node");
});

test("the level editor paints by keyboard alone", async ({ page }) => {
  await page.goto("#/graph/editor");
  const map = page.getByRole("application");
  await expect(button(page, "Undo")).toBeDisabled();
  for (let tab = 0; tab < 7 && !(await map.evaluate((it) => it.matches(":focus"))); tab++)
    await press(page, "Tab");
  await press(page, "Right2 Down1 Enter");
  await expect(map.locator('[d="M2 1h1v1h-1z"]')).toHaveAttribute("fill", GROUND_COLORS.water);
});
