import type { EventType, StructKind } from "@core/classic";
import { arpeggio, playTones, type Tone } from "../shell/sound";

const soft = { seconds: 0.35, volume: 0.09 };

const placing = [{ ...soft, pitch: 7, seconds: 0.18 }];
const foghorn = arpeggio([-12, -5], 0, { seconds: 1.8, wave: "triangle", volume: 0.09 });
const fanfare = arpeggio([7, 12, 16, 19], 0.1, { seconds: 0.9, volume: 0.08 });

const tones: Record<EventType, Tone[]> = {
  placed: placing,
  moved: placing,
  laid: placing,
  pasted: placing,
  restored: placing,
  connected: arpeggio([12, 19], 0.08, soft),
  built: arpeggio([16, 19, 24], 0.1, { seconds: 0.7, volume: 0.06 }),
  lit: [...foghorn, ...arpeggio([12, 16, 19, 24, 28], 0.12, { seconds: 1.2, volume: 0.08 })],
  removed: [{ ...soft, pitch: 4, slideTo: -5, seconds: 0.2 }],
  appeared: arpeggio([19, 24], 0.14, { seconds: 0.9, volume: 0.07 }),
  grew: [{ ...soft, pitch: 12, slideTo: 16, seconds: 0.5, volume: 0.06 }],
  urgent: arpeggio([10, 10, 10], 0.18, { seconds: 0.12, wave: "triangle", volume: 0.14 }),
  announced: arpeggio([0, 7, 0], 0.22, { seconds: 0.6, wave: "triangle", volume: 0.1 }),
  began: [{ ...soft, pitch: 0, slideTo: -12, seconds: 1 }],
  ended: [{ ...soft, pitch: 0, slideTo: 12, seconds: 0.7, volume: 0.06 }],
  milestone: fanfare,
  unlocked: fanfare,
  lost: arpeggio([7, 3, 0, -5], 0.25, { seconds: 1.2, volume: 0.1 }),
  severed: arpeggio([7, 2], 0.08, soft),
  refused: [{ ...soft, pitch: -11, wave: "triangle", seconds: 0.2, volume: 0.16 }],
};

/** Placing a struct plays its own note. The notes are from one pentatonic scale. */
const notes: Partial<Record<StructKind, number>> = {
  trunk: -5,
  pump: 0,
  hub: 4,
  farm: 7,
  relay: 12,
  tower: 16,
  lens: 21,
};

/** Plays the sound of an event. `piece` is the kind of struct that the player has selected. */
export function playSound(type: EventType, piece?: StructKind): void {
  const pitch = tones[type] === placing && piece ? notes[piece] : undefined;
  playTones(tones[type].map((tone) => ({ ...tone, pitch: pitch ?? tone.pitch })));
}
