import { Star } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import "./cards.css";

interface CardsProps {
  kind: "tools" | "fork";
  label: string;
  children: ComponentChildren;
}

/**
 * A group of cards. It takes the keyboard focus, because the button that led here has been removed.
 */
export function Cards({ kind, label, children }: CardsProps): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) group.current?.focus();
  }, []);
  return (
    <fieldset ref={group} class={`cards ${kind}`} aria-label={label} tabIndex={-1}>
      {children}
    </fieldset>
  );
}

export interface CardChoice {
  /** The card's index, from 0. Its keyboard shortcut is the index plus 1. */
  place: number;
  /** Whether a hint recommends this card. */
  isStarred: boolean;
  onChoose: () => void;
}

export function Card(
  props: CardChoice & { kind: string; children: ComponentChildren },
): JSX.Element {
  const { kind, place, isStarred, onChoose, children } = props;
  useHotkeys({ [place + 1]: onChoose });
  return (
    <button
      type="button"
      class={`card ${kind}${isStarred ? " starred" : ""}`}
      style={{ "--place": place }}
      aria-keyshortcuts={String(place + 1)}
      onClick={onChoose}
    >
      {children}
      {isStarred && <Star class="card-star" role="img" aria-label={t("dig.tile.starred")} />}
    </button>
  );
}
