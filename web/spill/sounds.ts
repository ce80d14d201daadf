import type { Event } from "@core/spill";
import { arpeggio, playTones, type Tone } from "../shell/sound";

/**
 * A pentatonic scale, so any sequence of moves sounds tuneful. The pitch rises as the board fills.
 */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const dealt = arpeggio([0, 7, 12, 16, 19], 0.06, { seconds: 0.14, volume: 0.08 });
const wentBack: Tone[] = [{ pitch: 7, slideTo: -2, seconds: 0.14, volume: 0.12 }];
const tookNothing: Tone[] = [{ pitch: -10, slideTo: -14, seconds: 0.12, wave: "triangle" }];
const hinted = arpeggio([24, 31], 0.08, { seconds: 0.25, volume: 0.06 });
const lost = arpeggio([7, 6, 5, -2], 0.22, { at: 0.2, seconds: 0.45, wave: "triangle" });
const won = [
  ...arpeggio([12, 16, 19, 24], 0.1, { at: 0.15, seconds: 0.25, wave: "triangle" }),
  ...arpeggio([12, 19, 24, 28], 0, { at: 0.6, seconds: 1.1, wave: "triangle", volume: 0.08 }),
];

function splash(progress: number): Tone[] {
  const pitch = SCALE[Math.floor(progress * (SCALE.length - 1))] ?? 0;
  return [
    { pitch: pitch - 7, slideTo: pitch, seconds: 0.16 },
    { pitch: pitch + 5, slideTo: pitch + 12, at: 0.05, seconds: 0.12, volume: 0.05 },
  ];
}

/** Plays an event's sound. `progress`, from 0 to 1, sets the pitch of a move's sound. */
export function playSound(event: Event, progress: number): void {
  const tones = { dealt, flooded: splash(progress), tookNothing, wentBack, hinted, won, lost };
  playTones(tones[event]);
}
