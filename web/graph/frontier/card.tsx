import type { FrontierView, GrantSpec, RescueView } from "@core/frontier";
import {
  Clapperboard,
  Flame,
  type LucideIcon,
  SearchCheck,
  Share2,
  Sprout,
  Zap,
} from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { clockTime, countOf, sentence } from "../../shell/words";
import { type BuildableKind, nameOf, pieceInfo } from "../pieces";
import { Advice, toolCard } from "../puzzle/card";
import type { FrontierProps } from "../store";
import "./card.css";
import { ShareRun } from "./dialog";
import { useReplay } from "./replay";

/** What Frontier's card shows: the end of the run, a choice of grants, or advice. */
export function FrontierCard(props: FrontierProps): JSX.Element {
  const { view } = props;
  if (view.run.isLost && !view.diagnosis) return <RunOver {...props} />;
  if (view.run.offer.length > 0) return <GrantOffer {...props} />;
  return toolCard(props) ?? <Advice {...props} text={advice(view)} />;
}

function advice({ tick, paused, run: { isCalm, leastTime } }: FrontierView): string {
  if (tick === 0 && paused) {
    const stakes = isCalm
      ? "Nothing can be lost here."
      : "One that stays dark for a minute ends the run.";
    return `Drag from the blue Command Node to the beacon. More will come. ${stakes}`;
  }
  if (paused)
    return "Time stands still. Build, move and delete as you like, and then press Resume.";
  if (leastTime !== null)
    return "A beacon is dark, and its ring is running down. Pause if you need to think.";
  return "Lit beacons score what they burn. Pieces are few, and a farm needs green soil.";
}

function describeGrant(spec: GrantSpec): [LucideIcon, title: string, about: string] {
  const { grant, piece, amount } = spec;
  if (grant === "compost") return [Sprout, "Compost", "Every farm makes more"];
  if (grant === "dynamo") return [Zap, "Dynamo", `Command Node makes +${amount}`];
  if (grant === "embers") return [Flame, "Embers", `${amount} s more in the dark`];
  const { icon, name, ability } = pieceInfo[piece as BuildableKind];
  return [icon, `${name} ×${amount}`, sentence(ability).slice(0, -1)];
}

/** The choice between two grants. It is shown in the card, so that the map stays visible. */
function GrantOffer({ store, view }: FrontierProps): JSX.Element {
  const { offer, gift } = view.run;
  const take = (choice: GrantSpec | undefined) => (): void =>
    void (choice && store.send("takeGrant", { grant: choice.grant }));
  useHotkeys({ j: take(offer[0]), k: take(offer[1]) });
  return (
    <div class="offer">
      <p role="status">
        <strong>Milestone!</strong> You get {gift.map((kind) => `a ${nameOf(kind)}`).join(" and ")},
        and one of these.
      </p>
      {offer.map((choice) => {
        const [Icon, title, about] = describeGrant(choice);
        return (
          <button key={choice.grant} type="button" class="button" onClick={take(choice)}>
            <strong>
              <Icon size={15} aria-hidden /> {title}
            </strong>{" "}
            {about}
          </button>
        );
      })}
    </div>
  );
}

function rescueText(rescue: RescueView | null): string {
  if (!rescue) return "The planner is looking for a way…";
  if (!rescue.isFound) return "The planner found no way to light it with the pieces that you had.";
  const { adds, dark } = rescue;
  if (!adds) return "Your network would have lit it, once it was built. It came too late.";
  const price =
    dark > 0 ? `, at the cost of ${countOf(dark, "other beacon")}` : ", and no other goes out";
  return `Build what is dashed, and remove what is red: that lights it${price}.`;
}

function RunOver({ store, view }: FrontierProps): JSX.Element {
  const { run } = view;
  const { frame, toggle } = useReplay(store, run.frames.length);
  const { bestScore } = view.records;
  const standing = run.score >= bestScore ? "That is your best." : `Your best is ${bestScore}.`;
  const text =
    frame !== undefined
      ? `Your network at ${clockTime(run.frames[frame] ?? 0)}.`
      : run.showsRescue
        ? rescueText(run.rescue)
        : `A beacon was dark for too long, at ${clockTime(view.tick)}. ${standing}`;
  return (
    <>
      <p role="status" aria-live={frame === undefined ? "polite" : "off"}>
        <strong>You scored {run.score}</strong> {text}
      </p>
      <div class="card-buttons">
        <IconButton
          icon={SearchCheck}
          label="Review"
          tip="A change that would have saved the beacon"
          hotkey="V"
          pressed={run.showsRescue && frame === undefined}
          onClick={() => {
            if (frame !== undefined) toggle();
            store.send("showRescue", { on: !run.showsRescue || frame !== undefined });
          }}
        />
        <IconButton
          icon={Clapperboard}
          label="Replay"
          pressed={frame !== undefined}
          onClick={toggle}
        />
        <DialogButton icon={Share2} label="Share">
          <ShareRun store={store} />
        </DialogButton>
      </div>
    </>
  );
}
