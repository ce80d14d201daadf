import type { Event } from "@core/dig";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import "./mole.css";

export type Mood = "calm" | "glad" | "sad" | "dizzy" | "cheering";

/** The mood of every mole inside it that is not given its own. */
export const MoodContext = createContext<Mood>("calm");

/** Returns how the mole takes what a move has caused. */
export function moodAfter(events: Event[]): Mood {
  const has = (...kinds: Event["kind"][]): boolean =>
    events.some(({ kind }) => kinds.includes(kind));
  if (has("gas", "water", "caveIn") && events.some(({ digs }) => digs < 0)) return "dizzy";
  if (has("triumph", "quota", "cleared")) return "cheering";
  if (events.some(({ pebble }) => pebble > 0)) return "glad";
  return has("burst", "blank") ? "sad" : "calm";
}

const SMILING_EYES = "M9 18.6l2-2 2 2M19 18.6l2-2 2 2";
const faces: Record<Mood, string> = {
  calm: "M11 17.2v1.6M21 17.2v1.6",
  glad: `${SMILING_EYES}M13 26.5q3 3 6 0`,
  sad: "M9 18.6l3.5-1.4M23 18.6l-3.5-1.4M13.5 28.5q2.5-2.5 5 0",
  dizzy: "M9.5 16.5l3 3m0-3-3 3M19.5 16.5l3 3m0-3-3 3M13 28l2-1 2 1 2-1",
  cheering: `${SMILING_EYES}M13 26.5q3 5 6 0z`,
};

/** Draws the player's character, a mole in a helmet. */
export function Mole(props: { mood?: Mood }): JSX.Element {
  const shared = useContext(MoodContext);
  const mood = props.mood ?? shared;
  return (
    <svg class="mole" viewBox="0 0 32 32" aria-hidden="true">
      <g class={mood}>
        <path d="M5 32c-2-10 0-20 11-20s13 10 11 20z" fill="#9484a0" />
        <path d="M16 18c5 0 7 6 6 10s-11 4-12 0 1-10 6-10" fill="#d9cad6" />
        <path class="nose" d="M14 21h4l-2 2.5z" />
        <path d="M10 22l-6-1m6 3.5-6 1M22 22l6-1m-6 3.5 6 1" stroke="#eadfe8" stroke-width="0.7" />
        <path class="face" d={faces[mood]} />
        <path class="paws" d="M2 32a4.5 4 0 0 1 9 0M21 32a4.5 4 0 0 1 9 0" />
        <g class="helmet">
          <path d="M5.5 13a10.5 11 0 0 1 21 0l3 2h-27z" fill="#ffc53d" />
          <circle cx="16" cy="8" r="3.2" fill="#fffbe8" stroke="#b97a08" />
        </g>
      </g>
    </svg>
  );
}
