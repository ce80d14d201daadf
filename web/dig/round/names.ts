import type { HazardKind, Tool } from "@core/expedition";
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
import { t } from "../../shell/messages";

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

export const hazardIcons: Record<HazardKind, LucideIcon> = {
  gas: Cloud,
  water: Droplets,
  caveIn: Zap,
};

export function toolName(tool: Tool): string {
  return t(`dig.tool.${tool}.name`);
}
