// The changes to the multiplier that one move has caused, and how they are played one by one.
import type { Event, Tool } from "@core/dig";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { prefersReducedMotion } from "../../shell/motion";
import { playTones, type Tone } from "../../shell/sound";
import { toolName } from "./names";
import type { AnyRoundStore } from "./store";

const STEP_MS = 260;
const LINGER_MS = 1400;
const PENTATONIC = [0, 2, 4, 7, 9];

/** A change to the multiplier. It is negative if a hazard or a script has lowered it. */
export interface Rise {
  cause: string;
  amount: number;
  tool: Tool | null;
}

function causeOf({ kind, tool }: Event, streakLength: number): string {
  if (tool) return toolName(tool);
  if (kind === "streak") return t("dig.rise.streak", { finds: streakLength });
  if (kind === "cleared" || kind === "flawless") return t(`dig.rise.${kind}`);
  if (kind === "gas" || kind === "water" || kind === "caveIn") return t(`dig.hazard.${kind}.name`);
  return t("dig.rise.script");
}

/** Lists a move's changes in order. Those with the same cause are added together. */
export function risesOf({ events, round }: AnyRoundStore["state"]): Rise[] {
  const rises = new Map<string, Rise>();
  for (const event of events.filter(({ multiplier }) => multiplier !== 0)) {
    const cause = causeOf(event, round.scoring?.streakLength ?? 0);
    const amount = (rises.get(cause)?.amount ?? 0) + event.multiplier;
    rises.set(cause, { cause, amount, tool: event.tool });
  }
  return [...rises.values()];
}

/** Each rise of a move is one note higher than the last, and a large multiplier starts higher. */
function tonesFor({ amount }: Rise, place: number, multiplier: number): Tone[] {
  if (amount < 0) return [{ wave: "sawtooth", pitch: 7, slideTo: -22, seconds: 0.8, volume: 0.1 }];
  const note = Math.floor(Math.log2(multiplier)) + place;
  const pitch = 12 + 12 * Math.floor(note / 5) + (PENTATONIC[note % 5] ?? 0);
  return [{ wave: "square", pitch, seconds: 0.22, volume: 0.05 }];
}

/** Makes a tool's picture jump, wherever it is on the screen. */
export function jump(tool: Tool): void {
  if (prefersReducedMotion()) return;
  document
    .querySelector(`.tool [data-tool=${tool}]`)
    ?.animate({ translate: ["0 0", "0 -22px", "0 0"], scale: [1, 1.8, 1] }, 420);
}

/**
 * Plays the last move's rises one after another. Returns those to show now, and how much of the
 * multiplier is still to be shown.
 */
export function useRises(store: AnyRoundStore): { shown: Rise[]; pending: number } {
  const { state } = store;
  const rises = risesOf(state);
  const [played, setPlayed] = useState({ state, count: rises.length, isOver: true });
  useLayoutEffect(() => {
    if (played.state === state || rises.length === 0) return;
    const multiplier = state.round.scoring?.multiplier ?? 1;
    const timers = rises.map((rise, place) =>
      setTimeout(() => {
        setPlayed({ state, count: place + 1, isOver: false });
        playTones(tonesFor(rise, place, multiplier));
        if (rise.tool) jump(rise.tool);
      }, STEP_MS * place),
    );
    const end = (): void => setPlayed({ state, count: rises.length, isOver: true });
    timers.push(setTimeout(end, STEP_MS * rises.length + LINGER_MS));
    return () => timers.forEach(clearTimeout);
  }, [state]);

  const { count, isOver } = played.state === state ? played : { count: 0, isOver: false };
  const pending = rises.slice(count).reduce((sum, { amount }) => sum + amount, 0);
  return {
    shown: isOver ? [] : rises.slice(0, count),
    pending: prefersReducedMotion() ? 0 : pending,
  };
}
