// The message card under a puzzle's map, and the messages that levels and Frontier share.
import type { EventType, StructView } from "@core/classic";
import { SearchCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { BareButton, IconButton } from "../../shell/ui/button";
import { Clipboard, usesClipboard } from "../controls/clipboard";
import { press } from "../device";
import { pieceStats } from "../pieces";
import type { WorldProps, WorldStore, WorldView } from "../store";
import "../../shell/ui/fields.css";
import "./card.css";
import { describeState } from "./description";
import { explain } from "./diagnosis";

const WARNING_MS = 3500;
const WARNINGS: EventType[] = ["refused", "severed", "appeared", "grew"];

/** The card. A new warning in the message log covers it briefly, or until the next message. */
export function Card({ view, children }: { view: WorldView; children: JSX.Element }): JSX.Element {
  const latest = view.log.at(-1);
  const [expired, setExpired] = useState(latest?.serial);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(latest?.serial), WARNING_MS);
    return () => clearTimeout(timer);
  }, [latest?.serial]);
  return (
    <div class="panel card">
      {children}
      <p class="card-warning" role="alert">
        {latest && WARNINGS.includes(latest.topic) && latest.serial !== expired && latest.text}
      </p>
    </div>
  );
}

interface NoteProps {
  words: [title: string, text: string];
  onClose: () => void;
}

/** A message with a title and a Close button. */
export function Note({ words: [title, text], onClose }: NoteProps): JSX.Element {
  return (
    <>
      <p role="status">
        <strong>{title}</strong> {text}
      </p>
      <BareButton label="Close" size={20} onClick={onClose} />
    </>
  );
}

/** Returns the clipboard's buttons or the queried struct's details, if either is in use. */
export function toolCard({ store, view }: WorldProps): JSX.Element | undefined {
  if (usesClipboard(view)) return <Clipboard store={store} view={view} />;
  if (view.query && !view.diagnosis) return <StructNote store={store} query={view.query} />;
  return undefined;
}

function StructNote({ store, query }: { store: WorldStore; query: StructView }): JSX.Element {
  const { title, range, senders, receivers, maxInbound, maxOutbound } = query;
  const close = (): void => void store.send("closeQuery", {});
  useHotkeys({ escape: close });
  const slots = `${senders.length} of ${maxInbound} connections in and ${receivers.length} of ${maxOutbound} out`;
  const advice = maxOutbound > 0 ? " Drag from it to connect it." : "";
  const text = `It reaches ${range} tiles, and uses ${slots}.${advice}`;
  return <Note words={[`This ${title} ${describeState(query)}`, text]} onClose={close} />;
}

interface AdviceProps extends WorldProps {
  /** What to say unless there is a tip, or the current tool needs explaining. */
  text: string;
  tip?: string;
  /** A tutorial's instruction. It replaces the piece's stats and the buttons. */
  instruction?: JSX.Element | null;
  /** Buttons to show after "Why?". */
  children?: ComponentChildren;
}

/** The card's usual message, or the reason why the queried beacon is dark. */
export function Advice({
  store,
  view,
  text,
  tip,
  instruction,
  children,
}: AdviceProps): JSX.Element {
  if (view.diagnosis) {
    const words = explain(view.diagnosis, view.paused);
    return <Note words={words} onClose={() => store.send("closeQuery", {})} />;
  }
  const dark = view.beacons.find(({ isFed }) => !isFed);
  const piece = view.pieces.find(({ kind }) => kind === view.piece);
  const help = tip ?? toolHelp(view, piece?.title);
  return (
    <>
      <p role="status">
        {help ?? text}{" "}
        {instruction ?? (!help && piece && <span class="about">{pieceStats(piece)}</span>)}
      </p>
      {!instruction && (
        <div class="card-buttons">
          {dark && view.canUndo && (
            <IconButton
              icon={SearchCheck}
              label="Why?"
              tip="Why is this beacon dark?"
              onClick={() => store.send("query", { tile: dark.tile })}
            />
          )}
          {children}
        </div>
      )}
    </>
  );
}

function toolHelp({ tool }: WorldView, title = "struct"): string | undefined {
  if (tool === "chain")
    return `Drag from start to end, to lay a connected line, ${title} by ${title}. Choose another piece to change that, or Chain again to stop.`;
  if (tool === "delete")
    return `${press} a struct or a connection to remove it. Only what stands at the end counts.`;
  return undefined;
}
