import { playTones, run, type Tone } from "../shell/sound";
import type { Moment } from "./store";

/** A pentatonic scale: any run of moves makes a tune, which climbs as the board fills. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const deal = run([0, 7, 12, 16, 19], 0.06, { seconds: 0.14, volume: 0.08 });
const back: Tone[] = [{ pitch: 7, slideTo: -2, seconds: 0.14, volume: 0.12 }];
const dud: Tone[] = [{ pitch: -10, slideTo: -14, seconds: 0.12, wave: "triangle" }];
const hint = run([24, 31], 0.08, { seconds: 0.25, volume: 0.06 });
const defeat = run([7, 6, 5, -2], 0.22, { at: 0.2, seconds: 0.45, wave: "triangle" });
const victory = [
  ...run([12, 16, 19, 24], 0.1, { at: 0.15, seconds: 0.25, wave: "triangle" }),
  ...run([12, 19, 24, 28], 0, { at: 0.6, seconds: 1.1, wave: "triangle", volume: 0.08 }),
];

function splash({ game, tiles }: Moment): Tone[] {
  const pitch = SCALE[Math.floor((game.owned / tiles.size) * (SCALE.length - 1))] ?? 0;
  return [
    { pitch: pitch - 7, slideTo: pitch, seconds: 0.16 },
    { pitch: pitch + 5, slideTo: pitch + 12, at: 0.05, seconds: 0.12, volume: 0.05 },
  ];
}

function moveTones(before: Moment, now: Moment): Tone[] {
  if (now.game.moves === before.game.moves) return [];
  const move = now.game.owned > before.game.owned ? splash(now) : dud;
  return [...move, ...{ playing: [], won: victory, lost: defeat }[now.game.status]];
}

function tonesFor(before: Moment, now: Moment): Tone[] {
  switch (now.cause) {
    case "pick":
    case "tap":
    case "redo":
      return moveTones(before, now);
    case "undo":
      return back;
    case "askHint":
      return hint;
    case "showSolution":
    case "showReview":
      return now.game.owned > before.game.owned ? splash(now) : back;
    case "restart":
    case "apply":
    case "retry":
    case "openLadder":
      return deal;
    default:
      return [];
  }
}

export function playSoundFor(before: Moment, now: Moment): void {
  const tones = tonesFor(before, now);
  if (tones.length > 0) playTones(tones);
}
