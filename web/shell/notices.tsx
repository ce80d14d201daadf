import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import "./notices.css";

const notices = signal<string[]>([]);

const LINGER_MS = 9000;

/** Tells the player something, without stopping play. A lasting notice waits to be dismissed. */
export function notify(text: string, { lasting = false } = {}): void {
  if (notices.peek().includes(text)) return;
  notices.value = [...notices.peek(), text];
  if (!lasting) setTimeout(() => dismiss(text), LINGER_MS);
}

function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.value.map((text) => (
        <div key={text} class="notice">
          <p>{text}</p>
          <button type="button" class="close" aria-label="Dismiss" onClick={() => dismiss(text)}>
            <X aria-hidden />
          </button>
        </div>
      ))}
    </div>
  );
}
