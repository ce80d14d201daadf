import { button, expect, expectAccessible, test } from "../site.js";
import { Author, method } from "./author.js";

test("the report sets a script beside a built-in method, and follows the stack", async ({
  page,
}) => {
  const author = await Author.open(page);
  await author.openScript("crumbs-and-chest");
  await author.tab("Balance");
  expect(await author.answer("Is it fair?")).toMatch(
    /A fair choice[\s\S]*Staying up[\s\S]*Finds 3\.13/,
  );
  expect(await author.answer("Is it fair?", 1)).toMatch(
    /No real choice[\s\S]*Finds 1\.72 pebbles, give or take 1\.1\s+Finds nothing in 13%/,
  );
  expect(await author.answer("What does each layer hold?", 1)).toMatch(/11\s[\s\S]*22\s[\s\S]*67/);
  expect(await author.answer("How unequal are the tiles?")).toContain("The richest tile holds 80%");
  expect(await author.answer("Do the piles get rarer")).toContain("but each holds more");
  await expectAccessible(page);

  await author.tab("Stack");
  await author.set({ Digs: 32 });
  await author.tab("Balance");
  await page.getByLabel("Second way, to compare").selectOption({ label: "top-layer" });
  expect(await author.answer("Is it fair?", 1)).toMatch(/pays no more[\s\S]*Finds 50 /);
  await author.tab("API");
  await author.tab("Balance");
  await expect(page.getByLabel("Second way, to compare")).toHaveValue("builtIn/top-layer");
});

test("the report finds the seed on which a script goes wrong", async ({ page }) => {
  const author = await Author.open(page);
  await author.write(
    method("hideKit.setAmount(land.getCell(0), Math.random() < 0.05 ? 99 : 100);"),
  );
  await expect(author.status).toContainText("hid all 100");
  await author.tab("Balance");
  await expect(
    page.getByText(/The total is wrong with seed \d+\. The method hid 99 of 100/),
  ).toBeVisible();
  await button(page, /^Use seed/).click();
  await expect(author.status).toContainText("hid 99 of 100");
});
