import { type PieceView, type StructKind, structKindWords } from "@core/classic";
import { t } from "../shell/messages";

export type BuildableKind = Exclude<StructKind, "command" | "beacon">;

export const buildableKinds = structKindWords.filter(
  (kind): kind is BuildableKind => kind !== "command" && kind !== "beacon",
);

export function nameOf(kind: StructKind): string {
  return t(`graph.piece.${kind}.name`);
}

/** Like `nameOf`, but with Classic's own name for the first building. */
export function classicNameOf(kind: StructKind): string {
  return kind === "command" ? t("classic.commandNode") : nameOf(kind);
}

/** Returns a sentence about what is special about a piece. */
export function abilityOf(kind: StructKind): string {
  return t(`graph.piece.${kind as BuildableKind}.ability`);
}

export function pieceStats({ cost, range, maxInbound, maxOutbound }: PieceView): string {
  return t("graph.piece.stats", { cost, range, maxInbound, maxOutbound });
}
