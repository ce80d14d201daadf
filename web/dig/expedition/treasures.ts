import type { Treasure, Unlock } from "@core/expedition";
import amphora from "@pictures/amphora";
import bone from "@pictures/bone";
import candle from "@pictures/candle";
import pawn from "@pictures/chess-pawn";
import coin from "@pictures/coin";
import comet from "@pictures/comet";
import orb from "@pictures/crystal-ball";
import dagger from "@pictures/dagger";
import egg from "@pictures/egg";
import gem from "@pictures/gem-stone";
import hourglass from "@pictures/hourglass-done";
import mirror from "@pictures/mirror";
import statue from "@pictures/moai";
import key from "@pictures/old-key";
import beads from "@pictures/prayer-beads";
import apple from "@pictures/red-apple";
import ring from "@pictures/ring";
import scroll from "@pictures/scroll";
import shield from "@pictures/shield";
import shell from "@pictures/spiral-shell";
import sun from "@pictures/sun";
import dinosaur from "@pictures/t-rex";
import trophy from "@pictures/trophy";
import map from "@pictures/world-map";
import { t } from "../../shell/messages";
import type { Art } from "../../shell/ui/picture";
import { toolName } from "../round/names";

export const treasurePictures: Record<Treasure, Art> = {
  ...{ coin, amphora, ring, mirror, gem, pawn, bone, map },
  ...{ shell, shield, candle, key, egg, apple },
  ...{ beads, comet, orb, hourglass, scroll, dagger, sun, trophy, statue, dinosaur },
};

export function treasureName(treasure: Treasure): string {
  return t(`dig.treasure.${treasure}`);
}

/** Says what a treasure unlocks, if anything. */
export function describeUnlock({ tool, kit, variant }: Unlock): string | undefined {
  if (tool) return t("dig.museum.unlocks.tool", { tool: toolName(tool) });
  if (kit) return t("dig.museum.unlocks.kit", { kit: t(`dig.kit.${kit}`) });
  if (variant) return t("dig.museum.unlocks.variant", { rules: t(`dig.variant.${variant}.name`) });
  return undefined;
}
