import type { PieceView, StructKind } from "@core/classic";
import {
  Circle,
  Diamond,
  Droplet,
  Eye,
  Hexagon,
  type LucideIcon,
  Square,
  Triangle,
} from "lucide-preact";
import { t } from "../shell/messages";

export type BuildableKind = Exclude<StructKind, "command" | "beacon">;

const icons: Record<BuildableKind, LucideIcon> = {
  farm: Circle,
  relay: Diamond,
  hub: Hexagon,
  tower: Triangle,
  trunk: Square,
  lens: Eye,
  pump: Droplet,
};

export const buildableKinds = Object.keys(icons) as BuildableKind[];

export function iconOf(kind: StructKind): LucideIcon {
  return icons[kind as BuildableKind];
}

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
