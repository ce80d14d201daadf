import type { DuelReviewView } from "@core/duel";
import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { TwoLineMessage } from "../panels/message";
import { Playback } from "../panels/playback";
import { DuelBoard } from "./board";
import { LeadChart } from "./lead-chart";
import { Score } from "./score";
import type { MatchProps } from "./store";

/** Steps through a finished game. It opens just before the move that turned it. */
export function Review(props: MatchProps): JSX.Element {
  const { store, match, players, paints, symbols } = props;
  const { position, review } = match;
  const look = { position, players, paints, symbols };
  const { step = 0, moves = [], turningMove = null } = review ?? {};
  const better = moves[step]?.better ?? null;
  const show = (to: number): void => void store.send("showReview", { step: to });
  return (
    <main class="spill-table">
      <Score {...look} />
      <div class="coach" role="status">
        {review ? (
          <TwoLineMessage first={headlineOf(review, props)}>
            {commentOn(review, props)}
          </TwoLineMessage>
        ) : (
          <span class="loading">{t("duel.review.waiting")}</span>
        )}
      </div>
      <DuelBoard {...look} ringedColors={better === null ? [] : [better]} />
      <div class="deck">{review && <LeadChart {...{ review, players }} onStep={show} />}</div>
      <Playback store={store} line={{ step, moves }} onStep={show}>
        {turningMove !== null && (
          <IconButton
            icon={Flag}
            label={t("duel.review.turning")}
            hotkey="F"
            onClick={() => show(turningMove)}
          />
        )}
      </Playback>
    </main>
  );
}

function headlineOf(review: DuelReviewView, { players }: MatchProps): string {
  const { step, leads, moves, exactFrom, turningMove } = review;
  if (step === turningMove) return t("duel.review.turned");
  if (step === moves.length) return t("spill.review.end");
  const lead = leads[step] ?? 0;
  const { name, isYou } = players[lead > 0 ? "near" : "far"];
  const values = { squares: Math.abs(lead), exact: `${step >= exactFrom}` };
  if (lead === 0) return t("duel.review.even", { exact: values.exact });
  return isYou ? t("duel.review.youLead", values) : t("duel.review.leads", { name, ...values });
}

function commentOn({ step, moves, exactFrom }: DuelReviewView, props: MatchProps): string {
  const next = moves[step];
  if (!next) return "";
  const { name, isYou } = props.players[next.by];
  const nameOf = (color: number): string => props.paints[color]?.name ?? "";
  const picked = { name, you: `${isYou === true}`, color: nameOf(next.color) };
  if (next.better === null) return t("duel.review.good", picked);
  const better = { better: nameOf(next.better), squares: next.cost, exact: `${step >= exactFrom}` };
  return t("duel.review.mistake", { ...picked, ...better });
}
