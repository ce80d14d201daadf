import type { HazardKind, ShapeMethod, Tool } from "@core/expedition";
import {
  AudioLines,
  Bird,
  Bomb,
  BrushCleaning,
  Cloud,
  Clover,
  Drill,
  Droplets,
  Flashlight,
  HardHat,
  type LucideIcon,
  Radar,
  Shovel,
  TestTube,
  WandSparkles,
  WavesLadder,
  Zap,
} from "lucide-preact";

export const toolIcons: Record<Tool, LucideIcon> = {
  scanner: Radar,
  core: TestTube,
  charge: Bomb,
  rod: WandSparkles,
  ladder: WavesLadder,
  auger: Drill,
  echo: AudioLines,
  lantern: Flashlight,
  canary: Bird,
  helmet: HardHat,
  trowel: Shovel,
  charm: Clover,
  broom: BrushCleaning,
};

export const hazards: Record<HazardKind, { name: string; alarm: string; icon: LucideIcon }> = {
  gas: { name: "Gas", alarm: "Gas!", icon: Cloud },
  water: { name: "Water", alarm: "A flood!", icon: Droplets },
  caveIn: { name: "Cave-in", alarm: "A cave-in!", icon: Zap },
};

/** Capitalises the name of a tool or of a hide method. */
export function titleOf(name: Tool | ShapeMethod): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
