import type { DuelReviewView } from "@core/duel";
import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import { Picture } from "../../shell/ui/picture";
import { MoveSlider } from "../review/move-slider";
import "./lead-chart.css";
import { type Players, SEATS } from "./players";

interface Props {
  review: DuelReviewView;
  players: Players;
  onStep: (step: number) => void;
}

/** A bar of full height is at least this many squares, so that a close game looks close. */
const SMALLEST_SCALE = 6;

/**
 * A bar for each position, which points towards the face of the player who was winning. An
 * invisible slider on top selects one.
 */
export function LeadChart({ review, players, onStep }: Props): JSX.Element {
  const { step, leads, moves, exactFrom, turningMove } = review;
  const scale = Math.max(SMALLEST_SCALE, ...leads.map(Math.abs));
  return (
    <div class="lead-chart">
      {SEATS.map((seat) => (
        <Picture key={seat} art={players[seat].face} />
      ))}
      <div class="lead-bars">
        {leads.map((lead, i) => (
          <span key={i} class={i === step ? "shown" : undefined}>
            <span
              class={`${lead > 0 ? "near" : "far"} ${i < exactFrom ? "estimated" : ""}`}
              style={{ height: `${(50 * Math.abs(lead)) / scale}%` }}
            />
            {i === turningMove && <Flag fill="currentColor" aria-hidden />}
          </span>
        ))}
        <MoveSlider step={step} moves={moves.length} onStep={onStep} />
      </div>
    </div>
  );
}
