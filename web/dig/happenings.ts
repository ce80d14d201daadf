import type { Moment, Store } from "./store";

/** What a command did, for the sounds and effects to answer. */
export type Happening =
  | { kind: "crack" | "drop" | "scan"; tile: number }
  | { kind: "burst"; tile: number; pebble: number }
  | { kind: "deal" | "purchase" | "triumph" | "finish" | "blank" };

function ofMove({ round, career }: Moment): Happening[] {
  if (!round.lastMove) return [];
  const { act, tile } = round.lastMove;
  const pebble = round.layers[round.layer]?.tiles?.[tile]?.pebble ?? 0;
  const stands = round.layers[round.layer]?.tiles?.[tile]?.digs !== 0;
  const dig: Happening = stands ? { kind: "crack", tile } : { kind: "burst", tile, pebble };
  const move: Happening = act === "dig" ? dig : { kind: act, tile };
  if (!round.ending) return [move];

  const levelled = career.mode === "normal" && career.levelsGained > 0;
  if (levelled || round.left === 0) return [move, { kind: "triumph" }];
  return [move, { kind: round.won > 0 ? "finish" : "blank" }];
}

function happeningsOf(moment: Moment): Happening[] {
  switch (moment.cause) {
    case "tap":
    case "dig":
    case "drop":
    case "scan":
      return ofMove(moment);
    case "next":
    case "trial":
    case "openDaily":
    case "leaveDaily":
      return [{ kind: "deal" }];
    case "buy":
      return [{ kind: "purchase" }];
    default:
      return [];
  }
}

/** Calls `listener` before the page is redrawn. Returns the way to stop. */
export function onHappening(
  store: Store,
  listener: (happening: Happening, moment: Moment) => void,
): () => void {
  const first = store.now.peek();
  return store.now.subscribe((moment) => {
    if (moment === first) return;
    for (const happening of happeningsOf(moment)) listener(happening, moment);
  });
}
