import type { StructKind } from "@core/classic";
import { Circle, Diamond, Droplet, Eye, Hexagon, Square, Triangle } from "lucide-preact";
import type { Icon } from "../../shell/ui/button";
import { type BuildableKind, buildableKinds } from "../pieces";
import { BuildingIcon } from "./building";

const BUTTON_PICTURE_SIZE = 30;

const shapes: Record<BuildableKind, Icon> = {
  farm: Circle,
  relay: Diamond,
  hub: Hexagon,
  tower: Triangle,
  trunk: Square,
  lens: Eye,
  pump: Droplet,
};

const pictures = new Map<StructKind, Icon>(
  buildableKinds.map((kind) => [
    kind,
    () => <BuildingIcon kind={kind} size={BUTTON_PICTURE_SIZE} />,
  ]),
);

/** Returns a piece's picture, for a button in a level or in Frontier. */
export function iconOf(kind: StructKind): Icon {
  return pictures.get(kind) ?? Circle;
}

/** Returns the plain shape that a piece has in Classic. */
export function classicIconOf(kind: StructKind): Icon {
  return shapes[kind as BuildableKind];
}
