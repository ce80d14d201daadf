import type { LogMessage } from "@core/classic";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./log.css";

/**
 * The message log. Even when collapsed it shows the latest message, so a refusal is always seen.
 */
export function MessageLog({ messages }: { messages: LogMessage[] }): JSX.Element {
  const [open, setOpen] = useState(
    () => matchMedia("(min-width: 961px) and (min-height: 640px)").matches,
  );
  const shown = open ? messages : messages.slice(-1);
  const Chevron = open ? ChevronDown : ChevronUp;
  return (
    <section class={open ? "panel log open" : "panel log"} aria-label="Message Log">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        Message Log <Chevron size={18} aria-hidden />
      </button>
      {/* The outer box runs bottom up, so that it stays scrolled to the latest. */}
      <div role="log" tabIndex={open ? 0 : undefined}>
        <div>
          {shown.map(({ serial, topic, text }) => (
            <p key={serial} class={topic}>
              {text}
            </p>
          ))}
          {messages.length === 0 && <p>Nothing has happened yet.</p>}
        </div>
      </div>
    </section>
  );
}
