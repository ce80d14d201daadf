import { button, expect, expectAccessible, test } from "../site.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const mode of ["expedition", "prospector", "motherlode"]) {
  test(`${mode}: a worker gives hints with reasons, a review, and practice that does not count`, async ({
    page,
  }) => {
    const explorer = await Explorer.open(page, mode);
    await explorer.hint();
    await expect(explorer.prompt).toContainText(
      /starred tile The star is at row \d, column \d\. .{20}/,
    );
    expect(page.workers()).toHaveLength(1);

    // The corner is a poor dig in any mode, once its neighbour has been dug.
    for (const tile of [1, 0]) await explorer.burst(tile);
    await expect(explorer.starred).toHaveCount(0);
    await explorer.followHints();
    const result = await page.locator(".stats").innerText();

    await explorer.review.click();
    await expect(explorer.stat("Good moves")).toHaveText(/^\d+\/\d+$/);
    await expect(explorer.stat("Luck")).toHaveText(/^(Average|(A little|Very) (un)?lucky)$/);
    await expect(explorer.prompt).toContainText("★");
    const labels = await explorer.labels();
    expect(labels.filter((label) => label.includes("your move"))).toHaveLength(1);
    expect(labels.find((label) => label.includes("starred"))).not.toContain("your move");
    await expectAccessible(page);

    const keyMoves = page.getByRole("group", { name: "The moves that mattered" }).locator("button");
    expect([2, 3]).toContain(await keyMoves.count());
    await expect(keyMoves.first()).toHaveAttribute("aria-pressed", "true");
    await keyMoves.last().click();
    expect(await explorer.labels()).not.toEqual(labels);
    await page.keyboard.press("f");
    await expect(page.locator(".odds-shading path").first()).toBeVisible();
    await expect(page.locator(".odds")).toHaveCount(0);
    await button(page, "Odds").click();
    await expect(page.locator(".odds").first()).toHaveText(/^\d+%$/);

    await button(page, "Retry").click();
    await expect(explorer.prompt).toContainText("Practice");
    const holes = (list) => list.map((label) => label.includes("hole"));
    expect(holes(await explorer.labels())).toEqual(holes(labels));
    await explorer.followHints(".dig-prompt.result");
    await button(page, "Back to review").click();
    expect(await explorer.labels()).toEqual(labels);

    await page.getByRole("slider", { name: "Your moves" }).press("End");
    await expect(explorer.prompt).toContainText("Best move");
    await button(page, "Done").click();
    expect(await page.locator(".stats").innerText()).toBe(result);
  });
}

test("after a hint to drop, the player can still choose Drop, cancel it, and dig", async ({
  page,
}) => {
  const explorer = await Explorer.open(page, "expedition?seed=7&rank=2");
  await explorer.followHints(".tiles:not([inert]) .hole[aria-label*=starred]");
  await page.keyboard.press("d");
  await expect(explorer.starred).toHaveCount(1);
  await page.keyboard.press("d");
  await expect(button(page, /^Drop/)).toHaveAttribute("aria-pressed", "false");
  const undug = (await explorer.labels()).findIndex((label) => !label.includes("hole"));
  expect(await explorer.burst(undug)).toContain("hole");
  await expect(explorer.grid).toHaveAccessibleName("Layer 1 of 2");
});

test("Normal has no clues, and so no hint", async ({ page }) => {
  await Explorer.open(page, "normal");
  await expect(button(page, "Hint")).toHaveCount(0);
});
