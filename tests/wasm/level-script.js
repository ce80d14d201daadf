import { readdirSync, readFileSync } from "node:fs";
import { fromRoot } from "../support.js";

function requestsFor(line, clock) {
  const [type, ...words] = line.split(" ");
  const [a, b, c, d] = words.map(Number);
  if (type === "place") return [{ type, kind: words[0], tile: { x: b, y: c } }];
  if (type === "delete") return [{ type, low: { x: a, y: b }, high: { x: a, y: b } }];
  if (type !== "tick") return [{ type, from: { x: a, y: b }, to: { x: c, y: d } }];
  return Array.from({ length: Math.ceil(a / 16) }, () => {
    clock.now += 4000;
    return { type: "advanceGameClock", now: clock.now, wasAway: false };
  });
}

/** The file names of the campaign's solutions, in the order of the levels. */
export const solutionFiles = readdirSync(fromRoot("levels/solutions"));

export const levelIdOf = (file) => file.slice(3, -4);

/** Returns the requests that play a level's solution. `clock.now` follows the time that they take. */
export function solutionRequests(file, clock) {
  const lines = readFileSync(fromRoot(`levels/solutions/${file}`), "utf8").match(/^\w.*/gm);
  return lines.flatMap((line) => requestsFor(line, clock));
}
