import { expect, test } from "../site.js";

test("a game looks the same after the others have been opened", async ({ page }) => {
  const routes = ["graph/campaign", "dig/normal", "spill/ladder"];
  const stylesOf = async (route) => {
    await page.goto(`#/${route}`);
    await page.locator(`.screen.${route.split("/")[0]} main`).waitFor();
    return page.locator("main").evaluate((main) =>
      [...main.querySelectorAll(".card, .stat, .tools")].map((element) => {
        const { display, padding, gap, background, fontSize } = getComputedStyle(element);
        return [element.className, display, padding, gap, background, fontSize];
      }),
    );
  };
  const first = await stylesOf(routes[0]);
  expect(first).not.toEqual([]);
  for (const route of routes.slice(1)) await stylesOf(route);
  expect(await stylesOf(routes[0])).toEqual(first);
});
