import type { HazardKind, Tool } from "@core/expedition";
import {
  Anchor,
  AudioLines,
  Bell,
  Bird,
  Bomb,
  BrushCleaning,
  Cloud,
  Clover,
  Crown,
  Drill,
  Droplets,
  Drum,
  Flashlight,
  HardHat,
  type LucideIcon,
  Radar,
  Search,
  ShoppingBasket,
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
  magnifier: Search,
  basket: ShoppingBasket,
  anchor: Anchor,
  drum: Drum,
  crown: Crown,
  bell: Bell,
};

export const hazardIcons: Record<HazardKind, LucideIcon> = {
  gas: Cloud,
  water: Droplets,
  caveIn: Zap,
};

export function toolName(tool: Tool): string {
  return t(`dig.tool.${tool}.name`);
}
