import type { News, Protocol } from "@core/lab";
import type { Basics, Host, Stack } from "./types";

export interface Game {
  game: object;
  update(news: News): void;
}

/** What a mode's hooks get. It changes nothing itself: it asks the core, and copies the outcome. */
export function makeGame({ show, watcher }: Basics, stack: Stack, host: Host): Game {
  const { stringify, parse } = JSON;
  let standing: News["game"] = { score: 0, digs: 0, layer: 0, turn: 0 };
  const update = (news: News): void => {
    standing = news.game;
    stack.update(news);
  };

  const ask = (caller: string, effect: Protocol["affect"][0]["effect"]): void => {
    const reply: News | string = parse(host.affect(stringify(effect)));
    if (typeof reply === "string") throw new Error(`game.${caller}: ${reply}`);
    update(reply);
  };
  const whole = (caller: string, value: unknown): number => {
    if (Number.isSafeInteger(value)) return value as number;
    throw new TypeError(`game.${caller} needs a whole number, not ${show(value)}`);
  };
  const indexOf = (caller: string, cell: unknown): number => stack.check(cell, `game.${caller}`).i;
  const textOf = (value: unknown): string => String(value ?? "").slice(0, 1000);

  const game = {
    addScore: (n: unknown) => ask("addScore", { type: "addScore", amount: whole("addScore", n) }),
    addDigs: (n: unknown) => ask("addDigs", { type: "addDigs", amount: whole("addDigs", n) }),
    open: (cell: unknown) => ask("open", { type: "openCell", cell: indexOf("open", cell) }),
    setAmount: (cell: unknown, n: unknown) =>
      ask("setAmount", {
        type: "setAmount",
        cell: indexOf("setAmount", cell),
        amount: whole("setAmount", n),
      }),
    setTile: (cell: unknown, name: unknown) =>
      ask("setTile", {
        type: "setTile",
        cell: indexOf("setTile", cell),
        name: textOf(name) || null,
      }),
    say: (text: unknown) => ask("say", { type: "say", text: textOf(text) }),
    win: (text: unknown) => ask("win", { type: "decide", isWon: true, text: textOf(text) }),
    lose: (text: unknown) => ask("lose", { type: "decide", isWon: false, text: textOf(text) }),
  };
  for (const name of ["score", "digs", "layer", "turn"] as const) {
    Object.defineProperty(game, name, {
      enumerable: true,
      get: () => standing[name] ?? Number.POSITIVE_INFINITY,
      set() {
        throw new TypeError(
          `game.${name} can only be read; game.addScore and game.addDigs make changes`,
        );
      },
    });
  }
  return { game: Object.setPrototypeOf(game, watcher("game")), update };
}
