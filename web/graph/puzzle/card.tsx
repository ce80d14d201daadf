import type { Goal, LevelGoal, Message } from "@core/graph";
import { ArrowRight, Lightbulb, SearchCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, CrossButton, IconButton } from "../../shell/ui/button";
import { Clipboard, hasClipboardWork } from "../panels/clipboard";
import { press } from "../panels/prompt";
import type { Store, View } from "../store";
import "../../shell/ui/fields.css";
import "./card.css";
import { explain } from "./diagnosis";
import { Stars } from "./goal";

const REFUSAL_MS = 3500;

interface Props {
  store: Store;
  view: View;
  goal: Goal;
}

/** The puzzle's messages: its idea, a tip, a diagnosis, a refusal or the result. */
export function Card(props: Props): JSX.Element {
  const refusal = useRefusal(props.view.log.at(-1));
  return (
    <div class="panel card">
      <Content {...props} />
      <p class="card-refusal" role="alert">
        {refusal}
      </p>
    </div>
  );
}

/** A refusal shows for a moment, or until the next action. */
function useRefusal(latest: Message | undefined): string | undefined {
  const [stale, setStale] = useState(latest?.serial);
  useEffect(() => {
    const timer = setTimeout(() => setStale(latest?.serial), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [latest?.serial]);
  return latest?.topic === "refused" && latest.serial !== stale ? latest.text : undefined;
}

function Content({ store, view, goal }: Props): JSX.Element {
  const [showsTip, setShowsTip] = useState(false);
  const { level } = goal;
  if (hasClipboardWork(view)) return <Clipboard store={store} view={view} />;
  if (level && level.stars > 0)
    return <Victory store={store} view={view} goal={goal} level={level} />;
  if (view.diagnosis) {
    const [title, text] = explain(view.diagnosis);
    return (
      <>
        <p role="status">
          <strong>{title}</strong> {text}
        </p>
        <CrossButton label="Close" size={20} onClick={() => store.send("closeQuery", {})} />
      </>
    );
  }

  const dark = goal.beacons.find(({ isFed }) => !isFed);
  const hint = showsTip ? level?.tip : toolHint(view);
  return (
    <>
      <p role="status">
        {hint ??
          (level
            ? level.idea || "Light every beacon, for as little as you can."
            : frontierText(goal))}{" "}
        {view.lesson ? (
          <strong class="instruction">{instruction(view)}</strong>
        ) : (
          !hint && <PieceFacts view={view} />
        )}
      </p>
      {!view.lesson && dark && (
        <IconButton
          icon={SearchCheck}
          label="Why?"
          tip="Why is this beacon dark?"
          onClick={() => store.send("query", { tile: dark.tile })}
        />
      )}
      {!view.lesson && level?.tip && (
        <IconButton
          icon={Lightbulb}
          label="Tip"
          pressed={showsTip}
          onClick={() => setShowsTip(!showsTip)}
        />
      )}
    </>
  );
}

function PieceFacts({ view }: { view: View }): JSX.Element | null {
  const piece = view.pieces.find(({ kind }) => kind === view.piece);
  if (!piece) return null;
  return (
    <span class="about">
      {piece.title}: cost {piece.cost}, range {piece.range}, {piece.maxInbound} in,{" "}
      {piece.maxOutbound} out
    </span>
  );
}

function toolHint({ tool, pieces, piece }: View): string | undefined {
  const title = pieces.find(({ kind }) => kind === piece)?.title ?? "struct";
  if (tool === "chain")
    return `Drag from start to end, to lay a connected line of ${title}s. Choose another piece to change that, or Chain again to stop.`;
  if (tool === "delete")
    return `${press} a struct or a connection to remove it. Only what stands at the end counts.`;
  return undefined;
}

function frontierText({ frontier, beacons }: Goal): string {
  const next = `burns ${Number(beacons.at(-1)?.burn.toFixed(1))} a second`;
  if (frontier?.lit === 0)
    return `Light the beacon, which ${next}, and a farther one appears. Farms need green soil.`;
  return `The new beacon ${next}, and the others must stay lit.`;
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

function Victory({ store, goal: { cost }, level }: Props & { level: LevelGoal }): JSX.Element {
  const { stars, starCosts, next, id } = level;
  const better = stars < 3 ? starCosts?.[stars === 2 ? "three" : "two"] : undefined;
  const verdict =
    stars < 3
      ? `Get it down to ${better} for another star.`
      : id === "draft"
        ? "Your cheapest win sets its stars."
        : "Every beacon stays lit.";
  return (
    <>
      <p role="status" class="victory">
        <strong>
          <Stars count={stars} size={28} /> Solved
        </strong>{" "}
        It cost {cost}. {verdict} {!next && id !== "draft" && "There is more under Levels."}
      </p>
      {next && (
        <Button
          primary
          icon={ArrowRight}
          keys={["n"]}
          onClick={() => store.send("openLevel", { id: next })}
        >
          Next level
        </Button>
      )}
    </>
  );
}
