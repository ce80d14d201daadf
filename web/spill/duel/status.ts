// The two lines that say whose turn it is, and what has just happened.
import type { MatchView, PositionView } from "@core/duel";
import { t } from "../../shell/messages";
import type { Paint } from "../schemes";
import type { Players } from "./players";

export function headlineOf(match: MatchView, players: Players): string {
  const { opponent, turn, outcome, nearArea, farArea } = match;
  const score = { winner: Math.max(nearArea, farArea), loser: Math.min(nearArea, farArea) };
  if (outcome === "drew") return t("duel.result.draw", { squares: nearArea });
  if (outcome) {
    const { name, isYou } = players[outcome === "won" ? "near" : "far"];
    return isYou ? t("duel.result.youWon", score) : t("duel.result.won", { name, ...score });
  }
  if (match.hasUnsentMove) return t("duel.turn.send");
  const { name, isYou } = players[turn ?? "near"];
  if (isYou && opponent === "byLink" && isFirstTurn(match)) {
    return match.moveCount === 0
      ? t("duel.turn.invite")
      : t("duel.turn.invited", { name: players.far.name });
  }
  if (isYou) return t("duel.turn.yours");
  return opponent === "byLink" ? t("duel.turn.waiting") : t("duel.turn.theirs", { name });
}

export function detailOf(match: MatchView, players: Players, paints: Paint[]): string {
  const { position, opponent, outcome, hint } = match;
  if (outcome) {
    if (position.idleMovesLeft === 0) return t("duel.result.stalled");
    return match.isHelped && outcome === "won" ? t("duel.result.helped") : "";
  }
  if (hint !== null) return t("duel.hint", { color: paints[hint]?.name ?? "" });
  if (match.hasUnsentMove) return t("duel.turn.send.how");
  if (opponent === "byLink" && !match.canPick) return t("duel.turn.waiting.how");
  if (isFirstTurn(match)) return t("duel.lesson.take");
  if (isLearning(match)) return t("duel.lesson.goal");
  return lastMoveOf(position, players, paints);
}

/** On a player's first two turns, rings show the squares that they can take. */
export function isLearning({ canPick, moveCount }: MatchView): boolean {
  return canPick && moveCount < 4;
}

function isFirstTurn({ canPick, moveCount }: MatchView): boolean {
  return canPick && moveCount < 2;
}

function lastMoveOf(position: PositionView, players: Players, paints: Paint[]): string {
  const { lastMove, idleMovesLeft } = position;
  if (!lastMove) return "";
  if (idleMovesLeft <= 2) return t("duel.stalling", { moves: idleMovesLeft });
  const { name, isYou } = players[lastMove.by];
  const values = { color: paints[lastMove.color]?.name ?? "", squares: lastMove.taken };
  return isYou ? t("duel.lastMove.yours", values) : t("duel.lastMove.theirs", { name, ...values });
}
