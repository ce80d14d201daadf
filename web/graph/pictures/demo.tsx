import type { JSX } from "preact";
import { Hand } from "../../shell/ui/hand";
import { GROUND_COLORS } from "../art/ground";
import { Building } from "./building";
import "./pictures.css";
import { type Scene, type SceneName, scenes } from "./scenes";

/** A small animation that shows one idea. It plays a few times, and then rests. */
export function Demo({ name }: { name: SceneName }): JSX.Element {
  const { ground = [], buildings, lines = [], hand }: Scene = scenes[name];
  const place = ([x, y]: number[]): [string, string] => [`${x}px`, `${y}px`];
  return (
    <div class="demo" style={{ backgroundColor: GROUND_COLORS.barren }}>
      <svg viewBox="0 0 104 72" aria-hidden="true">
        {ground.map(({ surface, path, grows }) => (
          <path
            key={path}
            class={grows ? "grows" : undefined}
            d={path}
            fill={GROUND_COLORS[surface]}
          />
        ))}
        {lines.map(([from, to, width = 3]) => {
          const [, x1, y1] = buildings[from] ?? [];
          const [, x2, y2] = buildings[to] ?? [];
          return <line key={to} {...{ x1, y1, x2, y2 }} pathLength={1} stroke-width={width} />;
        })}
        {buildings.map(([kind, x, y], index) => (
          <Building key={index} {...{ kind, x, y }} size={kind === "beacon" ? 30 : 24} />
        ))}
      </svg>
      {hand && <Hand at={place(hand.at)} to={hand.to && place(hand.to)} holds={hand.holds} />}
    </div>
  );
}
