import { signal } from "@preact/signals";
import type { JSX } from "preact";
import "./notices.css";
import { BareButton, Button } from "./ui/button";

/** A message in the strip above the game. */
export interface Notice {
  text: string;
  /** If set, the notice stays until the player dismisses it. */
  lasting?: boolean;
  action?: { label: string; run: () => void };
}

const notices = signal<Notice[]>([]);

const LINGER_MS = 9000;

/** Shows a notice, without interrupting play. A duplicate of one on screen is ignored. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  if (notices.peek().some((notice) => notice.text === text)) return;
  notices.value = [{ text, ...options }, ...notices.peek()];
  if (!options.lasting) setTimeout(() => dismiss(text), LINGER_MS);
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other.text !== text);
}

function act(text: string, { run }: { run: () => void }, isLasting = false): void {
  if (!isLasting) dismiss(text);
  run();
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ text, action, lasting }) => (
        <div key={text} class="notice">
          <p>{text}</p>
          {action && (
            <Button primary onClick={() => act(text, action, lasting)}>
              {action.label}
            </Button>
          )}
          <BareButton label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
