// Adds the game Tally to a copy of the checkout, by the three steps of docs/architecture.md.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { copyCheckout } from "../checkout.js";
import { fromRoot } from "../support.js";
import { shellOptions } from "../web/chromium.js";
import { seedPage } from "../web/seed.js";
import { button, expect } from "../web/site.js";
import { exportFile, importFile } from "../web/storage.js";

const copy = mkdtempSync(join(tmpdir(), "gridbox-new-game-"));
const inCopy = (path) => join(copy, path);
const edit = (path, change) =>
  writeFileSync(inCopy(path), change(readFileSync(inCopy(path), "utf8")));

function sh(command) {
  const script = `set -e; source scripts/setup.sh; source scripts/build.sh; ${command}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
    cwd: copy,
    env: {
      ...process.env,
      CMAKE_CXX_COMPILER_LAUNCHER: fromRoot("tests/new-game/reuse-objects.sh"),
      ORIGINAL_BUILD: fromRoot("build"),
    },
    encoding: "utf8",
  });
  return { status, said: stdout + stderr };
}

function must(command) {
  const { status, said } = sh(command);
  assert.equal(status, 0, said);
}

before(() => {
  copyCheckout(copy);

  // 1. The rules.
  cpSync(fromRoot("tests/new-game/core"), inCopy("core"), { recursive: true });
  // 2. A line in the list of games.
  appendFileSync(
    inCopy("core/games.cmake"),
    "gridbox_game(tally tally::Tally tally/tally.hpp gridbox_common)\n",
  );
  // 3. The screen, its messages and its entry.
  cpSync(fromRoot("tests/new-game/web"), inCopy("web"), { recursive: true });
  edit("web/locales/en/shell.json", (text) => text.replace("{", '{"shell.game.tally": "Tally",'));
  const entry = `{ id: "tally", name: "shell.game.tally", summary: "tally.summary", icon: [], load: () => import("./tally") },`;
  edit("web/main.tsx", (text) => text.replace("\n];", `${entry}];`));

  must("build_site");
});

after(() => rmSync(copy, { recursive: true, force: true }));

test("it gets a place on Home, saves, undo, a place for replaced games, links and backups", async (context) => {
  const site = await serve({ folder: inCopy("build/site") });
  const browser = await chromium.launch(shellOptions);
  context.after(() => browser.close().finally(site.close));
  const visit = async (address) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(seedPage, 1);
    await page.goto(address);
    return page;
  };
  const expectTotal = (page, total) =>
    expect(page.getByRole("heading", { level: 2 })).toHaveText(`Total: ${total}`, {
      timeout: 15_000,
    });

  const page = await visit(`${site.url}#/home`);
  await page.getByRole("link", { name: "Tally Count up to 100" }).click();
  for (let press = 0; press < 3; press++) await button(page, "Add 7").click();
  const backup = await exportFile(page);
  await page.reload();
  await expectTotal(page, 21);
  await button(page, "Undo").click();
  await expectTotal(page, 14);
  const link = await page.getByRole("link", { name: "to share" }).getAttribute("href");
  await expectTotal(await visit(link), 14);

  await button(page, "Restart").click();
  await expectTotal(page, 0);
  await button(page, "Menu").click();
  await button(page, "Saved for later").click();
  await button(page, "At 14").click();
  await expectTotal(page, 14);

  const elsewhere = await visit(`${site.url}#/tally`);
  await importFile(elsewhere, backup);
  await expectTotal(elsewhere, 21);
});

test("renaming a field in C++ fails the page's type check", () => {
  must("node_modules/.bin/tsc --project web");
  edit("core/tally/tally.hpp", (text) => text.replace(/\btotal\b/g, "sum"));
  must("build_types");
  assert.match(sh("node_modules/.bin/tsc --project web").said, /tally.*'total' does not exist/);
});
