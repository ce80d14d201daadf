import type { Goal, Message, Topic } from "@core/graph";
import { MessageSquareText, SearchCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CrossButton, IconButton } from "../../shell/ui/button";
import { adviceOn, Loss, Offer } from "../frontier/card";
import { place } from "../numbers";
import { Clipboard, hasClipboardWork } from "../panels/clipboard";
import { press } from "../panels/prompt";
import { factsOf } from "../pieces";
import type { Store, View } from "../store";
import "../../shell/ui/fields.css";
import "./card.css";
import { explain } from "./diagnosis";
import { hintOf } from "./hint";
import { StructNote } from "./struct-note";
import { Victory } from "./victory";

const WARNING_MS = 3500;
const WARNINGS: Topic[] = ["refused", "severed", "appeared", "grew"];

interface Props {
  store: Store;
  view: View;
  goal: Goal;
}

/** The puzzle's messages: its idea, a tip, a hint, a diagnosis, a warning or the result. */
export function Card(props: Props): JSX.Element {
  const warning = useWarning(props.view.log.at(-1));
  return (
    <div class="panel card">
      <Content {...props} />
      <p class="card-warning" role="alert">
        {warning}
      </p>
    </div>
  );
}

/** A warning shows for a moment, or until the next action. */
function useWarning(latest: Message | undefined): string | undefined {
  const [stale, setStale] = useState(latest?.serial);
  useEffect(() => {
    const timer = setTimeout(() => setStale(latest?.serial), WARNING_MS);
    return () => clearTimeout(timer);
  }, [latest?.serial]);
  const isWarning = latest !== undefined && WARNINGS.includes(latest.topic);
  return isWarning && latest.serial !== stale ? latest.text : undefined;
}

function Content({ store, view, goal }: Props): JSX.Element {
  const [showsTip, setShowsTip] = useState(false);
  const { level, run } = goal;
  const tip = showsTip ? level?.tip : undefined;
  const tipButton = level?.tip && (
    <IconButton
      icon={MessageSquareText}
      label="Tip"
      tip="A word on this level’s idea"
      pressed={showsTip}
      onClick={() => setShowsTip(!showsTip)}
    />
  );
  if (view.question?.type === "daily") return <p role="status">Making the day’s level…</p>;
  if (run?.isLost && !view.diagnosis) return <Loss {...{ store, view, run }} />;
  if (run?.offer.length) return <Offer {...{ store, view, run }} />;
  if (view.coach.depth !== "none")
    return <Note words={hintOf(view)} onClose={() => store.send("hideHint", {})} />;
  if (hasClipboardWork(view) && !view.coach.showsBest)
    return <Clipboard store={store} view={view} />;
  if (view.query && !view.diagnosis) return <StructNote store={store} query={view.query} />;
  if (level && level.stars > 0)
    return <Victory {...{ store, view, goal, level, tip, tipButton }} />;
  if (view.diagnosis) {
    const words = explain(view.diagnosis, view.paused);
    return <Note words={words} onClose={() => store.send("closeQuery", {})} />;
  }

  const dark = goal.beacons.find(({ isFed }) => !isFed);
  const hint = tip ?? toolHint(view);
  return (
    <>
      <p role="status">
        {hint ?? briefOn(view, goal)}{" "}
        {view.lesson ? (
          <strong class="instruction">
            {instruction(view)}
            <span class="visually-hidden">
              {view.lesson.source && ` The purple ring is at ${place(view.lesson.source)}.`}
              {view.lesson.target && ` The orange ring is at ${place(view.lesson.target)}.`}
            </span>
          </strong>
        ) : (
          !hint && <PieceFacts view={view} />
        )}
      </p>
      {!view.lesson && (
        <div class="card-buttons">
          {dark && view.canUndo && (
            <IconButton
              icon={SearchCheck}
              label="Why?"
              tip="Why is this beacon dark?"
              onClick={() => store.send("query", { tile: dark.tile })}
            />
          )}
          {tipButton}
        </div>
      )}
    </>
  );
}

interface NoteProps {
  words: [title: string, text: string];
  onClose: () => void;
}

function Note({ words: [title, text], onClose }: NoteProps): JSX.Element {
  return (
    <>
      <p role="status">
        <strong>{title}</strong> {text}
      </p>
      <CrossButton label="Close" size={20} onClick={onClose} />
    </>
  );
}

function PieceFacts({ view }: { view: View }): JSX.Element | null {
  const piece = view.pieces.find(({ kind }) => kind === view.piece);
  return piece ? <span class="about">{factsOf(piece)}</span> : null;
}

function toolHint({ tool, pieces, piece }: View): string | undefined {
  const title = pieces.find(({ kind }) => kind === piece)?.title ?? "struct";
  if (tool === "chain")
    return `Drag from start to end, to lay a connected line, ${title} by ${title}. Choose another piece to change that, or Chain again to stop.`;
  if (tool === "delete")
    return `${press} a struct or a connection to remove it. Only what stands at the end counts.`;
  return undefined;
}

function briefOn(view: View, { level, run, beacons }: Goal): string {
  // A friend's link brings players here who have had no lesson.
  if (view.daily && !view.canUndo)
    return `Light every beacon, for as little as you can. ${press} to place a piece, and drag to connect. New here? Modes has lessons.`;
  if (level) return level.idea || "Light every beacon, for as little as you can.";
  if (run) return adviceOn(view, run);
  const burn = Number(beacons.at(-1)?.burn.toFixed(1));
  return `This world keeps the old rules. The newest beacon burns ${burn}, and the others must stay lit.`;
}

function instruction({ lesson, piece, pieces, tool }: View): string {
  const title =
    pieces.find(({ kind }) => kind === lesson?.piece)?.title ?? pieces[0]?.title ?? "Connect";
  const isReady = tool === "struct" && (lesson?.step !== "place" || piece === lesson?.piece);
  const step =
    lesson?.step === "place"
      ? `${press} the orange ring to place a ${title}.`
      : "Drag from the purple ring to the orange ring.";
  return isReady ? step : `Choose ${title}. ${step}`;
}
