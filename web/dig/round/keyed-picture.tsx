import type { ComponentChildren, JSX } from "preact";
import "./keyed-picture.css";

interface Props {
  title?: string;
  /** Each swatch is the class that gives its colour and shape. */
  entries: { swatch: string; text: string }[];
  children: ComponentChildren;
}

/** A picture for the side view, with a key under it if there is room. */
export function KeyedPicture({ title, entries, children }: Props): JSX.Element {
  return (
    <div class="keyed-picture">
      {children}
      <p class="picture-key" aria-hidden="true">
        {title && <b>{title}</b>}
        {entries.map(({ swatch, text }) => (
          <span key={swatch}>
            <i class={swatch} /> {text}
          </span>
        ))}
      </p>
    </div>
  );
}
