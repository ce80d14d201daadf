import type { Event, RoundView } from "@core/dig";
import { arpeggio, playTones, type Tone } from "../../shell/sound";

/** The chime for a find. A larger share of the stack's pebble plays more notes of a major chord. */
function chime(share: number): Tone[] {
  const notes = [24, 28, 31, 36, 40, 43].slice(0, 2 + Math.round(4 * Math.sqrt(share)));
  return arpeggio(notes, 0.06, { at: 0.06, seconds: 0.28, volume: 0.08 });
}

function tonesFor(event: Event, { layer, terms: { depth, total } }: RoundView): Tone[] {
  // Deeper layers are rockier, so their sounds are higher.
  const ring = (18 * layer) / depth;
  switch (event.kind) {
    case "crack":
      return [
        { wave: "noise", pitch: 22 + ring, seconds: 0.07, volume: 0.4 },
        { wave: "triangle", pitch: ring - 8, slideTo: ring - 14, seconds: 0.07 },
      ];
    case "burst":
      return [
        { wave: "noise", pitch: 20 + ring, slideTo: 0, seconds: 0.24, volume: 0.6 },
        { pitch: -10, slideTo: -26, seconds: 0.16, volume: 0.25 },
        ...(event.pebble > 0 ? chime(event.pebble / Math.max(event.pebble, total)) : []),
      ];
    case "drop":
      return [
        { pitch: 19, slideTo: -5, seconds: 0.6, volume: 0.1 },
        { wave: "noise", pitch: -4, at: 0.34, seconds: 0.22, volume: 0.8 },
        { pitch: -17, slideTo: -29, at: 0.34, seconds: 0.2, volume: 0.3 },
      ];
    case "scan":
      return arpeggio([31, 31], 0.16, { seconds: 0.4, volume: 0.07 });
    case "flag":
      return [{ wave: "triangle", pitch: 14, slideTo: 26, seconds: 0.1, volume: 0.12 }];
    case "unflag":
      return [{ wave: "triangle", pitch: 21, slideTo: 9, seconds: 0.1, volume: 0.09 }];
    case "deal":
      return arpeggio([0, 7, 12], 0.06, { wave: "triangle", seconds: 0.14, volume: 0.09 });
    case "treasure":
      return arpeggio([24, 28, 31, 35, 38, 43], 0.08, { at: 1.5, seconds: 0.5, volume: 0.08 });
    case "purchase":
      return arpeggio([19, 24, 31], 0.06, { seconds: 0.25, volume: 0.09 });
    case "triumph":
      return arpeggio([12, 16, 19, 24, 19, 24], 0.11, { at: 0.4, wave: "triangle", seconds: 0.4 });
    case "finish":
      return arpeggio([7, 12], 0.14, { at: 0.4, wave: "triangle", seconds: 0.4 });
    case "blast":
    case "caveIn":
      return [
        { wave: "noise", pitch: 8, slideTo: -22, seconds: 0.9, volume: 0.9 },
        { pitch: -19, slideTo: -34, seconds: 0.6, volume: 0.35 },
      ];
    case "gas":
      return [{ wave: "noise", pitch: 52, slideTo: 34, seconds: 0.9, volume: 0.5 }];
    case "water":
      return arpeggio([10, 17, 7, 14, 3], 0.07, { slideTo: 24, seconds: 0.14, volume: 0.12 });
    case "climb":
      return arpeggio([0, 4, 7, 12], 0.09, { wave: "triangle", seconds: 0.08, volume: 0.14 });
    case "quota":
      return arpeggio([19, 24, 28], 0.09, {
        at: 0.3,
        wave: "triangle",
        seconds: 0.35,
        volume: 0.12,
      });
    // A rise of the multiplier has its own sound, in `rises.ts`.
    case "streak":
    case "cleared":
    case "flawless":
      return [];
    case "help":
      if (event.multiplier > 0) return [];
      return arpeggio([36, 43], 0.07, { at: 0.15, seconds: 0.2, volume: 0.06 });
    case "blank":
      return arpeggio([4, 0, -5], 0.18, { at: 0.4, wave: "triangle", seconds: 0.35 });
  }
}

export function playSoundFor(event: Event, round: RoundView): void {
  playTones(tonesFor(event, round));
}
