import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/messages";
import { Mole } from "../art/mole";
import { stratumOf } from "../art/strata";
import "./cutaway.css";

export interface LayerCaption {
  /** The caption in full, for screen readers. */
  text: string;
  /** What is shown: one or two parts of about ten letters, which the flat layout stacks. */
  short: ComponentChildren[];
  /** Follows the short caption of the player's layer, if there is room. */
  note?: string;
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
  /** Pictures that stand in the top layer, if there is room. */
  scenery?: ComponentChildren;
}

/**
 * Shows the stack from the side, with the player's depth. With little height, the layers lie side
 * by side.
 */
export function Cutaway(props: Props): JSX.Element {
  const { layer, depth, captions = [], onChoose, shown, scenery } = props;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const band = list.current?.children[Math.max(0, layer - 1)];
    if (band instanceof HTMLElement) list.current?.scrollTo(band.offsetLeft, band.offsetTop);
  }, [layer]);

  const place = (z: number): string => (z < layer ? "passed" : z === layer ? "here" : "ahead");
  return (
    <div class="cutaway" style={{ "--depth": depth }}>
      <ol ref={list} aria-label={t("dig.layer.all")}>
        {Array.from({ length: depth }, (_, z) => (
          <li
            key={z}
            class={`${stratumOf(z, depth)} ${place(z)}`}
            aria-current={z === layer ? "step" : undefined}
          >
            <span class="shaft">{z === layer && <Mole />}</span>
            {z === 0 && scenery}
            <BandCaption {...(captions[z] ?? plainCaption(z))} />
            {onChoose && depth > 1 && (
              <button
                type="button"
                aria-label={t("dig.layer.look", { layer: z + 1 })}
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

export function emptyCaption(): LayerCaption {
  const text = t("dig.layer.empty");
  return { text, short: [text] };
}

function plainCaption(z: number): LayerCaption {
  const text = t("dig.layer.name", { layer: z + 1 });
  return { text, short: [text] };
}

function BandCaption({ text, short, note }: LayerCaption): JSX.Element {
  return (
    <>
      <span class="visually-hidden">{text}</span>
      <span class="band-caption" aria-hidden="true">
        {short.map((line, row) => (
          <span key={row}>{line}</span>
        ))}
        {note && <span class="band-note">{note}</span>}
      </span>
    </>
  );
}
