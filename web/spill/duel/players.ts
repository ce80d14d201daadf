import type { MatchSummary, Seat, Strength } from "@core/duel";
import cat from "@pictures/cat-face";
import fox from "@pictures/fox";
import chick from "@pictures/hatching-chick";
import owl from "@pictures/owl";
import panda from "@pictures/panda";
import rabbit from "@pictures/rabbit-face";
import robot from "@pictures/robot";
import smile from "@pictures/slightly-smiling-face";
import { t } from "../../shell/messages";
import type { Art } from "../../shell/ui/picture";

/** How a player is shown: beside the score, in their corner and on their colour. */
export interface Player {
  name: string;
  face: Art;
  isYou?: boolean;
}

export type Players = Record<Seat, Player>;

export const SEATS: Seat[] = ["near", "far"];

export const COMPUTER_FACES: Record<Strength, Art> = {
  beginner: chick,
  easy: rabbit,
  medium: fox,
  hard: owl,
  perfect: robot,
};

export function otherSeat(seat: Seat): Seat {
  return seat === "near" ? "far" : "near";
}

/** The players of a game against a person who is somewhere else. */
export function youAnd(name: string): Players {
  return {
    near: { name: t("duel.player.you"), face: smile, isYou: true },
    far: { name, face: panda },
  };
}

export function playersOf({ opponent, strength, friendName }: MatchSummary): Players {
  switch (opponent) {
    case "computer":
      return {
        near: { name: t("duel.player.you"), face: smile, isYou: true },
        far: { name: t("duel.player.computer"), face: COMPUTER_FACES[strength] },
      };
    case "sameDevice":
      return {
        near: { name: t("duel.player.cat"), face: cat },
        far: { name: t("duel.player.panda"), face: panda },
      };
    case "byLink":
      return youAnd(friendName || t("duel.player.friend"));
  }
}
