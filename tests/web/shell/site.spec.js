import { button, expect, test } from "../site.js";
import { Player } from "../spill/player.js";

test("Color Spill is playable after at most 275 KB", async ({ page, context }) => {
  const requests = [];
  context.on("requestfinished", (request) => requests.push(request));
  await Player.arrive(page);
  await button(page, "Skip practice").click();
  await new Player(page).ready();

  expect(requests.map((request) => request.url()).join()).toMatch(/spill.*\.wasm/);
  expect(requests.map((request) => request.url()).join()).not.toMatch(/graph|dig-|workshop/);
  let bytes = 0;
  for (const request of requests) {
    // Playwright has no sizes for a worker's script, so ask the server again for each.
    const response = await context.request.get(request.url());
    bytes += Number(response.headers()["content-length"]) + 300;
  }
  console.log(`Color Spill is playable after ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(275_000);
});

test("a game loads only when it is opened, through Home", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("#/dig/normal");
  await expect(page).toHaveTitle(/^Dig/);
  await page.locator(".tile").first().waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Create").waitFor();
  expect(fetched.join()).not.toMatch(/(spill|workshop)[\w-]*\.wasm|emscripten/);

  await page.locator('a[href="#/spill"]').click();
  await new Player(page).ready();
  expect(fetched.join()).toMatch(/spill[\w-]*\.wasm/);
});

test("an unknown address says so, and opens the game last played", async ({ page }) => {
  await page.goto("#/chess");
  await expect(page).toHaveURL(/#\/spill$/);
  await expect(page.getByRole("alert")).toContainText("That address was not found");
});

test("a browser that lacks what the games need gets a plain message", async ({ page }) => {
  await page.addInitScript("WebAssembly.validate = () => false; delete window.OffscreenCanvas");
  await page.goto("");
  await expect(page.locator("body")).toContainText("It lacks WebAssembly SIMD, offscreen canvas.");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a hostile link shows as text, at once, and the game goes on", async ({ page }) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  for (const link of [
    `spill?size=${markup}`,
    `spill?size=2x2&colors=3&level=zen&start=center&cells=${"01".repeat(500_000)}`,
    `spill/editor?size=${markup}`,
    `graph/campaign?level=${btoa(`${markup}\nmap:\n${markup}\nend`)}`,
    `workshop?script=${"A".repeat(1_000_000)}`,
  ]) {
    await page.goto(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText("That link does not work");
    await expect(page.locator("main:not(.message-page)")).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
    await button(page, "Dismiss").click();
  }
});

test.describe(() => {
  test.use({ expectedErrors: /Content Security Policy/ });
  test("the Content-Security-Policy blocks inline scripts", async ({ page }) => {
    await page.goto("");
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
      return "ran" in window;
    });
    expect(ran).toBe(false);
  });
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("a game that cannot load says so", async ({ page, context }) => {
    await context.route(/\.wasm$/, (route) => route.fulfill({ status: 503 }));
    await page.goto("");
    await expect(page.locator("main")).toContainText("the server answered 503");
  });

  test("par still comes if the worker cannot load", async ({ page, context }) => {
    await context.route(/solver\.worker/, (route) => route.fulfill({ status: 503 }));
    await page.goto("");
    await expect(new Player(page).par).toContainText("best possible");
  });
});
