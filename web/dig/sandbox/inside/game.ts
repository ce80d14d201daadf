import type { Protocol, UpdateForScript } from "@core/lab";
import type { HostFunctions, LandApi, SandboxHelpers } from "./types";

export interface GameApi {
  game: object;
  update(delta: UpdateForScript): void;
}

/**
 * Builds the `game` object that a mode's hooks receive. Its functions ask the core to make each
 * change, and then copy the core's new state.
 */
export function makeGame(
  { show, watcher }: SandboxHelpers,
  stack: LandApi,
  host: HostFunctions,
): GameApi {
  const { stringify, parse } = JSON;
  let counters: UpdateForScript["game"] = { score: 0, multiplier: 1, digs: 0, layer: 0, turn: 0 };
  const update = (delta: UpdateForScript): void => {
    counters = delta.game;
    stack.update(delta);
  };

  const ask = (caller: string, effect: Protocol["applyEffect"][0]["effect"]): void => {
    const reply: UpdateForScript | string = parse(host.applyEffect(stringify(effect)));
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
    addMultiplier: (n: unknown) =>
      ask("addMultiplier", { type: "addMultiplier", amount: whole("addMultiplier", n) }),
    addDigs: (n: unknown) => ask("addDigs", { type: "addDigs", amount: whole("addDigs", n) }),
    open: (cell: unknown) => ask("open", { type: "openCell", cell: indexOf("open", cell) }),
    setAmount: (cell: unknown, n: unknown) =>
      ask("setAmount", {
        type: "setCellAmount",
        cell: indexOf("setAmount", cell),
        amount: whole("setAmount", n),
      }),
    setTile: (cell: unknown, name: unknown) =>
      ask("setTile", {
        type: "setSpecialTile",
        cell: indexOf("setTile", cell),
        name: textOf(name) || null,
      }),
    say: (text: unknown) => ask("say", { type: "showMessage", text: textOf(text) }),
    win: (text: unknown) => ask("win", { type: "declareResult", isWon: true, text: textOf(text) }),
    lose: (text: unknown) =>
      ask("lose", { type: "declareResult", isWon: false, text: textOf(text) }),
  };
  for (const name of ["score", "multiplier", "digs", "layer", "turn"] as const) {
    Object.defineProperty(game, name, {
      enumerable: true,
      get: () => counters[name] ?? Number.POSITIVE_INFINITY,
      set() {
        throw new TypeError(
          `game.${name} can only be read; game.addScore, game.addMultiplier and game.addDigs make changes`,
        );
      },
    });
  }
  return { game: Object.setPrototypeOf(game, watcher("game")), update };
}
