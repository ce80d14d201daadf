import type { Danger, Method, Tool } from "@core/expedition";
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

export const dangers: Record<Danger, { name: string; icon: LucideIcon }> = {
  gas: { name: "Gas", icon: Cloud },
  water: { name: "Water", icon: Droplets },
  caveIn: { name: "Cave-in", icon: Zap },
};

/** A tool's or a hide method's name, as a title. */
export function titleOf(name: Tool | Method): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
