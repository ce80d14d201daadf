import type { Event, LogMessage } from "@core/classic";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { tileName } from "../format";
import { nameOf } from "../pieces";
import "./log.css";

function describeEvent({ type, structs, connections, kind, tile, from }: Event): string {
  const [name, place] = [nameOf(kind), tileName(tile)];
  switch (type) {
    case "placed":
    case "moved":
      return t(`classic.log.${type}`, { name, place });
    case "severed":
      return t("classic.log.severed", { name, place, connections });
    case "connected":
      return t("classic.log.connected", { from: tileName(from), place });
    case "laid":
    case "pasted":
    case "restored":
    case "removed":
      return t(`classic.log.${type}`, { structs, connections });
    case "built":
      return t("classic.log.built", { structs });
    case "unlocked":
      return t("classic.log.unlocked", { name });
    default:
      return ""; // The other events need beacons, which Classic does not have.
  }
}

/**
 * The message log. Even when collapsed it shows the latest message, so a refusal is always seen.
 */
export function MessageLog({ messages }: { messages: LogMessage[] }): JSX.Element {
  const [open, setOpen] = useState(
    () => matchMedia("(min-width: 60.01em) and (min-height: 40em)").matches,
  );
  const shown = open ? messages : messages.slice(-1);
  const Chevron = open ? ChevronDown : ChevronUp;
  return (
    <section class={open ? "panel log open" : "panel log"} aria-label={t("classic.log")}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("classic.log")} <Chevron size={18} aria-hidden />
      </button>
      {/* The outer box runs bottom up, so that it stays scrolled to the latest. */}
      <div role="log" tabIndex={open ? 0 : undefined}>
        <div>
          {shown.map(({ serial, topic, text, event }) => (
            <p key={serial} class={topic}>
              {event ? describeEvent(event) : text}
            </p>
          ))}
          {messages.length === 0 && <p>{t("classic.log.empty")}</p>}
        </div>
      </div>
    </section>
  );
}
