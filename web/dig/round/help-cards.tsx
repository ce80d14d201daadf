import type { RoundView, TileView } from "@core/dig";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Hand } from "../../shell/ui/hand";
import type { HelpCard } from "../../shell/ui/help-dialog";
import { TileArt, tileClass } from "../board/tile";
import "./help-cards.css";

const UNDUG: TileView = {
  damage: 0,
  digs: 1,
  pebble: null,
  clue: null,
  pebbleBelow: false,
  holdsPebble: null,
  flagged: false,
  isBoulder: false,
  isInZone: false,
  isTrap: false,
  isSpent: false,
  sign: null,
  label: null,
  special: null,
};
const HOLE: TileView = { ...UNDUG, digs: 0, pebble: 0 };
const WITH_PEBBLES: TileView = { ...UNDUG, holdsPebble: true };

interface Props {
  /** Rows of three tiles. */
  tiles: TileView[];
  clue?: RoundView["clue"];
  isDropping?: boolean;
  /** Whether a hand taps the middle. */
  isTapped?: boolean;
}

/** A small piece of board, drawn with the game's own tiles. */
function Example({ tiles, clue = "none", isDropping = false, isTapped }: Props): JSX.Element {
  const context = {
    width: 3,
    stratum: "turf",
    clue,
    clueStyle: "around",
    total: 100,
    over: false,
    isDropping,
  } as const;
  return (
    <div class="example-tiles turf">
      {tiles.map((tile, index) => (
        <span key={index} class={tileClass(tile, context)}>
          <TileArt {...{ tile, index, context }} />
        </span>
      ))}
      {isTapped && <Hand />}
    </div>
  );
}

export function digCard(): HelpCard {
  const tiles = [UNDUG, UNDUG, { ...HOLE, pebble: 3 }];
  return { picture: <Example tiles={tiles} isTapped />, text: t("dig.help.card.dig") };
}

/** Explains the round's numbers, or if it has none, its hard tiles. */
export function clueCard({ clue }: RoundView): HelpCard {
  if (clue === "neighbours") {
    const tiles = [WITH_PEBBLES, UNDUG, WITH_PEBBLES, UNDUG, { ...HOLE, clue: 2 }, UNDUG];
    return { picture: <Example {...{ tiles, clue }} />, text: t("dig.help.card.neighbours") };
  }
  if (clue === "distance") {
    const tiles = [{ ...HOLE, clue: 2 }, { ...HOLE, clue: 1 }, WITH_PEBBLES];
    return { picture: <Example {...{ tiles, clue }} />, text: t("dig.help.card.distance") };
  }
  const tiles = [UNDUG, { ...UNDUG, digs: 2 }, { ...UNDUG, digs: 3 }];
  return { picture: <Example tiles={tiles} />, text: t("dig.help.card.hard") };
}

export function dropCard(): HelpCard {
  return {
    picture: <Example tiles={[UNDUG, HOLE, UNDUG]} isDropping />,
    text: t("dig.prompt.howToDrop"),
  };
}
