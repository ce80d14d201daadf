import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Mole } from "../art/sprites";
import { stratumOf } from "../art/strata";
import "./cutaway.css";

export interface LayerCaption {
  /** The caption in one line, for the tall layout and for screen readers. */
  text: string;
  /** The caption for the flat layout, in up to two lines of about eight letters. */
  short: ComponentChildren[];
}

interface Props {
  /** The layer that the player is in, counted from 0. */
  layer: number;
  depth: number;
  /** A caption for each layer, from the surface down. */
  captions?: (LayerCaption | undefined)[];
  /** If this is given, each layer is a button that calls it. */
  onChoose?: (layer: number) => void;
  shown?: number;
}

/**
 * Shows the stack from the side, with the player's depth. With little height, the layers lie side
 * by side.
 */
export function Cutaway({ layer, depth, captions = [], onChoose, shown }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const band = list.current?.children[Math.max(0, layer - 1)];
    if (band instanceof HTMLElement) list.current?.scrollTo(band.offsetLeft, band.offsetTop);
  }, [layer]);

  const place = (z: number): string => (z < layer ? "passed" : z === layer ? "here" : "ahead");
  return (
    <div class="cutaway" style={{ "--depth": depth }}>
      <ol ref={list} aria-label="The layers">
        {Array.from({ length: depth }, (_, z) => (
          <li
            key={z}
            class={`${stratumOf(z, depth)} ${place(z)}${captions[z] ? " captioned" : ""}`}
            aria-current={z === layer ? "step" : undefined}
          >
            <span class="shaft">{z === layer && <Mole />}</span>
            <span class="band-name">{stratumOf(z, depth)}</span>
            {captions[z] && <BandCaption {...captions[z]} />}
            {onChoose && depth > 1 && (
              <button
                type="button"
                aria-label={`Look at layer ${z + 1}`}
                aria-pressed={z === shown}
                onClick={() => onChoose(z)}
              />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function BandCaption({ text, short }: LayerCaption): JSX.Element {
  return (
    <>
      <span class="band-caption">{text}</span>
      <span class="band-short" aria-hidden="true">
        {short.map((line, row) => (
          <span key={row}>{line}</span>
        ))}
      </span>
    </>
  );
}
