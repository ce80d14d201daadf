import type { Ask, Protocol, Setup } from "@core/lab";
import type { Game } from "./game";
import type { Kit } from "./kit";
import type { Basics, Hook, Stack } from "./types";

/** What a script has added, by the end of its first run. */
export type Declared = Pick<Protocol["deal"][0], "mode" | "methods">;
export type Answer = Protocol["answer"][0];

type Mode = Record<string, Hook> & { tiles: Record<string, { onDig: Hook }> };

/**
 * Gives the script its `land`. Returns the function that answers the JSON of each `Ask`; to that of
 * `null` it answers with what the script has declared.
 */
export function prelude(
  { watcher }: Basics,
  stack: Stack,
  { hideKit, harvest }: Kit,
  { game, update }: Game,
  setup: Setup,
): (json: string) => Promise<string> {
  const { stringify, parse } = JSON;
  const { land } = stack;
  const params = Object.setPrototypeOf({ ...setup.params, ...setup.texts }, watcher("params"));
  const methods = new Map<string, Hook>();
  const declared: Declared = { mode: null, methods: [] };
  let mode: Mode;

  const addHideMethod = (entry?: { name?: unknown; method?: unknown }): void => {
    if (typeof entry?.method !== "function") {
      throw new TypeError("addHideMethod needs { name, method }, where method is a function");
    }
    const name = String(entry.name ?? "").slice(0, 200);
    methods.set(name, entry.method as Hook);
    declared.methods.push(name);
  };

  const plain = (_key: string, value: unknown): unknown => {
    if (typeof value === "function") return "[function]";
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  };
  const addGameMode = (entry: Mode): void => {
    mode = entry;
    const hide = typeof entry?.hide === "function" ? { hide: entry.hide() } : {};
    // The rest of the script may read these before the core has dealt.
    for (const key of ["w", "h", "d", "totalPebble"] as const) {
      const given: unknown = entry?.[key];
      if (typeof given === "number") land[key] = given;
    }
    declared.mode = stringify(typeof entry === "object" ? { ...entry, ...hide } : null, plain);
  };

  Object.assign(land, { totalPebble: setup.terms.total, addHideMethod, addGameMode });
  Object.assign(globalThis, { land });

  const answer = async ({
    hook,
    name,
    cell: index,
    total,
    news,
    ...size
  }: Ask): Promise<Answer> => {
    stack.resize(size);
    update(news);
    land.totalPebble = total;
    const cell = stack.cells()[index];
    if (hook === "hide") {
      land.amount = 0;
      await methods.get(name)?.call(land, hideKit, params, land);
      return { piles: harvest(), value: null };
    }
    const owner = hook === "tile" ? mode.tiles[name] : mode;
    const call = hook === "tile" ? mode.tiles[name]?.onDig : mode[hook];
    const hasCell = hook !== "onStart" && hook !== "onEnd";
    const value = await call?.call(owner, game, hasCell ? cell : undefined);
    const isClue = hook === "clue" && value !== undefined && value !== null;
    return { piles: [], value: isClue ? String(value).slice(0, 100) : null };
  };

  return async (json) => {
    const ask: Ask | null = parse(json);
    return stringify(ask ? await answer(ask) : declared);
  };
}
