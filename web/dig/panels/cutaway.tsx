import type { RoundView } from "@core/dig";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Mole, PebbleIcon } from "../art/sprites";
import { stratumOf } from "../art/strata";
import { hoardText } from "../numbers";
import "./cutaway.css";

/** The stack from the side: how deep the player is, and what each layer still holds. */
export function Cutaway({ round }: { round: RoundView }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { layer: here, layers } = round;
  useLayoutEffect(() => {
    const band = list.current?.children[Math.max(0, here - 1)];
    if (band instanceof HTMLElement) list.current?.scrollTo(band.offsetLeft, band.offsetTop);
  }, [here]);

  const place = (z: number): string => (z < here ? "passed" : z === here ? "here" : "ahead");
  return (
    <ol ref={list} class="cutaway" aria-label="The layers" style={{ "--depth": layers.length }}>
      {layers.map(({ left }, z) => (
        <li
          key={z}
          class={`${stratumOf(z, layers.length)} ${place(z)}`}
          aria-current={z === here ? "step" : undefined}
        >
          <span class="shaft">{z === here && <Mole />}</span>
          <span class="band-name">{stratumOf(z, layers.length)}</span>
          {left && (
            <span class="band-hoard">
              {left.lootTiles > 0 && <PebbleIcon />} {hoardText(left)}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
