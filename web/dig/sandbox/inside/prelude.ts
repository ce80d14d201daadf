import type { HookResult } from "@core/custom";
import type { HookCall, ScriptSetup } from "@core/lab";
import type { GameApi } from "./game";
import type { HideKitApi } from "./kit";
import type { LandApi, SandboxHelpers, ScriptDeclarations, ScriptFunction } from "./types";

type HookReturn = Omit<HookResult, "effects">;
/** The object that a script passes to `land.addGameMode`. */
type ModeObject = Record<string, ScriptFunction> & {
  tiles: Record<string, { onDig: ScriptFunction }>;
};

/**
 * Gives the script its `land` object. Returns a function that takes a `HookCall` as JSON, runs that
 * hook and returns its result. Given `null`, the function returns what the script has declared.
 */
export function prelude(
  { watcher }: SandboxHelpers,
  stack: LandApi,
  { hideKit, takeAmounts }: HideKitApi,
  { game, update }: GameApi,
  setup: ScriptSetup,
): (json: string) => Promise<string> {
  const { stringify, parse } = JSON;
  const { land } = stack;
  const params = Object.setPrototypeOf({ ...setup.params, ...setup.texts }, watcher("params"));
  const methods = new Map<string, ScriptFunction>();
  const declared: ScriptDeclarations = { mode: null, methods: [] };
  let mode: ModeObject;

  const addHideMethod = (entry?: { name?: unknown; method?: unknown }): void => {
    if (typeof entry?.method !== "function") {
      throw new TypeError("addHideMethod needs { name, method }, where method is a function");
    }
    const name = String(entry.name ?? "").slice(0, 200);
    methods.set(name, entry.method as ScriptFunction);
    declared.methods.push(name);
  };

  const plain = (_key: string, value: unknown): unknown => {
    if (typeof value === "function") return "[function]";
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  };
  const addGameMode = (entry: ModeObject): void => {
    mode = entry;
    const hide = typeof entry?.hide === "function" ? { hide: entry.hide() } : {};
    // The size is copied at once, because the rest of the script may read it before the stack is
    // dealt.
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
    delta,
    ...size
  }: HookCall): Promise<HookReturn> => {
    stack.resize(size);
    update(delta);
    land.totalPebble = total;
    const cell = stack.cells()[index];
    if (hook === "hide") {
      land.amount = 0;
      await methods.get(name)?.call(land, hideKit, params, land);
      return { amounts: takeAmounts(), clue: null };
    }
    const owner = hook === "tile" ? mode.tiles[name] : mode;
    const call = hook === "tile" ? mode.tiles[name]?.onDig : mode[hook];
    const hasCell = hook !== "onStart" && hook !== "onEnd";
    const value = await call?.call(owner, game, hasCell ? cell : undefined);
    const isClue = hook === "clue" && value !== undefined && value !== null;
    return { amounts: [], clue: isClue ? String(value).slice(0, 100) : null };
  };

  return async (json) => {
    const ask: HookCall | null = parse(json);
    return stringify(ask ? await answer(ask) : declared);
  };
}
