import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { OLDEST_BROWSERS } from "../../web/vite/browsers.js";
import { fromRoot } from "../support.js";
import { newFeaturesInCss, newFeaturesInScripts } from "./features.js";

/** Newer features that the site may name, under the reason why an old browser is not harmed. */
const HARMLESS = {
  "only a refinement of the look": `forced-color-adjust, forced-color-adjust: none, scrollbar-width,
    scrollbar-width: none, text-wrap, text-wrap: balance, .imageSmoothingQuality`,
  "used only where it exists": `.caches, .canShare, .getComposedRanges, .hasBeenActive, .isInputPending,
    .moveBefore, .scheduling, .timeRemaining, .userActivation, cancelIdleCallback,
    Error.captureStackTrace, requestIdleCallback, Symbol.dispose`,
  "CodeMirror's use of EditContext, where that exists": `.EditContext, .getTextFormats, .rangeEnd,
    .rangeStart, .underlineStyle, .underlineThickness, .updateCharacterBounds, .updateRangeEnd,
    .updateRangeStart, .updateSelectionBounds, .updateText`,
  "read only in touch events, which come only where it exists": ".targetTouches",
  "the last part of a message's identifier": ".drop",
  "an old feature or a library's own field, with a new feature's name": `.boost, .closedBy,
    .displayName, .grow, .marginRight, .phrases, .setStatus`,
};
const harmless = new Set(Object.values(HARMLESS).flatMap((names) => names.split(/,\s+/)));
const harmful = (features) => Object.entries(features).filter(([name]) => !harmless.has(name));

const builtFiles = (ending) =>
  readdirSync(fromRoot("build/site"), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(fromRoot(`build/site/${name}`), "utf8"));

test("the site's styles work in the oldest supported browsers", () => {
  assert.deepEqual(harmful(newFeaturesInCss(builtFiles(".css").join("\n"))), []);
});

test("so do its scripts, with their libraries", () => {
  assert.deepEqual(harmful(newFeaturesInScripts(builtFiles(".js"))), []);
});

test("the README and the page's own check name those browsers", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  const sentence = `Chrome ${chrome}, Firefox ${firefox}, Safari ${safari} or later`;
  for (const file of ["README.md", "web/public/browser-check.js"])
    assert.ok(readFileSync(fromRoot(file), "utf8").includes(sentence), file);
});

test("each kind of newer feature is noticed, and older ones are not", () => {
  const styles = `a:has(b):hover { align-content: safe center; grid-template-rows: subgrid; display: grid;
    color: light-dark(red, blue); height: 2lh; field-sizing: content } @starting-style { a { top: 0 } }`;
  assert.deepEqual(Object.keys(newFeaturesInCss(styles)), [
    ":has",
    "align-content: safe",
    "grid-template-rows: subgrid",
    "light-dark()",
    "the unit lh",
    "field-sizing",
    "field-sizing: content",
    "@starting-style",
  ]);

  const script =
    "a.toSorted().at(0); a.ariaBusy = 1; Object.groupBy(Object.keys(a)); new URLPattern()";
  assert.deepEqual(Object.keys(newFeaturesInScripts([script])), [
    ".toSorted",
    ".ariaBusy",
    "Object.groupBy",
    "URLPattern",
  ]);
});
