import { resize, SIZES } from "../layout-visits.js";
import { expect, test } from "../site.js";
import { Author } from "./author.js";

/** Runs in the page. Lists the labels that are too small, and what is wider than the screen. */
function workbenchFaults() {
  const smallest = 0.749 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const hasText = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());
  const small = [...document.querySelectorAll(".bench :not(svg *)")]
    .filter(
      (each) => hasText(each) && Number.parseFloat(getComputedStyle(each).fontSize) < smallest,
    )
    .map(({ textContent }) => `"${textContent}" is too small`);
  const wide = [...document.querySelectorAll("header, .bench, .tabs, [role=tabpanel]")]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ className, role }) => `${className || role} is too wide`);
  return [...small, ...wide];
}

test("each tab fits the width of every screen, with no small labels", async ({ page }) => {
  test.slow();
  const author = await Author.open(page);
  const faults = [];
  for (const tab of ["Play", "Stack", "Balance", "API"]) {
    if (tab === "Stack") await author.openScript("trail");
    await author.tab(tab);
    if (tab === "Balance") await author.answer("Is it fair?");
    for (const size of SIZES) {
      await resize(page, size);
      for (const fault of await page.evaluate(workbenchFaults))
        faults.push(`${tab}, ${size}: ${fault}`);
    }
  }
  expect(faults).toEqual([]);
});
