// The message card under a puzzle's map, and the messages that levels and Frontier share.
import type { LogMessage, PieceView, StructView, TutorialStep } from "@core/classic";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Clipboard, usesClipboard } from "../controls/clipboard";
import { device } from "../device";
import { abilityOf, nameOf, pieceStats } from "../pieces";
import type { WorldProps, WorldStore, WorldView } from "../store";
import "./card.css";
import { CarriedNote } from "./carried";
import { describeState, PointedPlaces } from "./description";
import { explain } from "./diagnosis";

const WARNING_MS = 3500;

/** The messages that come from the player's own edits, and not from the passing of time. */
const EDIT_TOPICS = new Set<LogMessage["topic"]>([
  "placed",
  "connected",
  "moved",
  "severed",
  "laid",
  "pasted",
  "restored",
  "removed",
  "refused",
]);

function warningOf({ topic, text }: LogMessage): string | undefined {
  if (topic === "refused") return text;
  return topic === "severed" ? t("graph.warning.severed") : undefined;
}

/** The card. A new warning in the message log covers it briefly, or until the next edit. */
export function Card({ view, children }: { view: WorldView; children: JSX.Element }): JSX.Element {
  const latest = view.log.filter(({ topic }) => EDIT_TOPICS.has(topic)).at(-1);
  const [expired, setExpired] = useState(latest?.serial);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(latest?.serial), WARNING_MS);
    return () => clearTimeout(timer);
  }, [latest?.serial]);
  return (
    <div class="panel card">
      {children}
      <p class="card-warning" role="alert">
        {latest && latest.serial !== expired && warningOf(latest)}
      </p>
      <CarriedNote view={view} />
    </div>
  );
}

type NoteProps = RenderableProps<{ title?: string; onClose: () => void }>;

/** A message that a tap on it closes, as does Escape. */
export function Note({ title, onClose, children }: NoteProps): JSX.Element {
  useHotkeys({ escape: onClose });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it wherever the focus is.
    <p class="card-note" role="status" data-tappable onClick={onClose}>
      {title && <strong>{title}</strong>} {children}
    </p>
  );
}

/** Returns the clipboard's buttons or the queried struct's details, if either is in use. */
export function toolCard({ store, view }: WorldProps): JSX.Element | undefined {
  if (usesClipboard(view)) return <Clipboard store={store} view={view} />;
  if (!view.query) return undefined;
  const [title, text] = view.diagnosis
    ? explain(view.diagnosis, view.paused)
    : details(view.query, view);
  return (
    <Note title={title} onClose={() => store.send("closeQuery", {})}>
      {text}
    </Note>
  );
}

function details(struct: StructView, view: WorldView): [title: string, text: string] {
  const { kind, range, maxInbound, maxOutbound } = struct;
  const name = nameOf(kind);
  // A building that is simply built has no state worth the room, so the card teaches moving.
  const teachesMoving =
    struct.active && struct.output === 0 && view.pieces.some((piece) => piece.kind === kind);
  const state = teachesMoving ? t("graph.state.hold") : describeState(struct);
  return [
    view.tapConnects ? t("graph.teach.tapSecond", { name, device }) : name,
    `${state} ${t("graph.state.stats", { range, maxInbound, maxOutbound })}`,
  ];
}

/** Returns the piece whose button the player has pressed, until something next happens. */
function useChosenPiece(store: WorldStore): PieceView | undefined {
  const [chosen, setChosen] = useState<PieceView>();
  useLayoutEffect(
    () =>
      store.now.subscribe(({ cause, events, pieces, piece }) => {
        if (cause === "setPiece") setChosen(pieces.find(({ kind }) => kind === piece));
        else if (events.length > 0) setChosen(undefined);
      }),
    [store],
  );
  return chosen;
}

function describePiece(piece: PieceView): string {
  const { kind, left } = piece;
  const count = left === null ? [] : [t("graph.piece.leftCount", { left })];
  return [abilityOf(kind), pieceStats(piece), ...count].join(" ");
}

function instructionFor({ action, piece, source }: TutorialStep, view: WorldView): string {
  if (view.gesture === "twoTaps") return t("graph.teach.tapFirst", { device });
  const name = nameOf(piece);
  if (action === "move") return t("graph.teach.move", { name });
  if (action !== "place")
    return piece === "beacon" ? t("graph.teach.light") : t("graph.teach.connect", { name });
  if (view.piece !== piece) return t("graph.teach.choose", { name });
  return source ? t("graph.teach.drag", { name }) : t("graph.teach.place", { name, device });
}

/** The card's usual message. The help for a tool, a lesson or a piece takes the place of `text`. */
export function Advice({
  store,
  view,
  text,
}: WorldProps & { text: ComponentChildren }): JSX.Element {
  const { tool, tutorial } = view;
  const chosen = useChosenPiece(store);
  const message = (): ComponentChildren => {
    if (tool === "chain") return t("graph.tool.chain.help");
    if (tool === "delete" || tool === "query") return t(`graph.tool.${tool}.help`, { device });
    if (!tutorial) return chosen ? describePiece(chosen) : text;
    return (
      <>
        {tutorial.action === "place" && text}{" "}
        <strong class="instruction">{instructionFor(tutorial, view)}</strong>{" "}
        {tutorial.target && <PointedPlaces from={tutorial.source} to={tutorial.target} />}
      </>
    );
  };
  return <p role="status">{message()}</p>;
}
