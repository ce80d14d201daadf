// Plays Dig's modes through the same requests that the page sends.
import { readFileSync } from "node:fs";
import { fromRoot } from "../support.js";
import { startModule } from "./module.js";

const modules = {};

/** Returns a function that sends a request, and returns the reply or else undefined. */
export function connect(name) {
  modules[name] ??= startModule(name);
  return (type, fields = {}) => {
    const { text, data } = modules[name]({ type, ...fields });
    return data.length > 0 ? data.toString() : JSON.parse(text).ok;
  };
}

function hostedGame(call, record, seed) {
  call("start", { record, seed, now: 0 });
  let round;
  const act = (type, fields) => {
    const reply = call(type, fields);
    if (reply) round = undefined;
    return reply?.events;
  };
  const computeAnswer = () => call("computeAnswer", { question: call("getAnalystQuestion") });
  const view = () => (round ??= call("getView", { today: 0 }).round);
  const flag = (tile) => act("toggleFlag", { tile });
  return {
    act,
    view,
    flag,
    // The pinned traces dig flagged tiles, so a flag is lifted for the dig and then put back.
    play(move) {
      const { layers, layer } = view();
      const isBlocked = move.act === "dig" && layers[layer].tiles[move.tile].flagged;
      if (isBlocked) flag(move.tile);
      const events = act("move", move);
      if (isBlocked) flag(move.tile);
      return events;
    },
    hint: computeAnswer,
    review: () => computeAnswer().moves,
    editSave(edit) {
      const save = JSON.parse(call("save"));
      edit(save.data);
      if (!call("load", { data: JSON.stringify(save) })) throw new Error("the edit was refused");
      round = undefined;
    },
  };
}

const EFFECT_TYPES = {
  open: "openCell",
  setAmount: "setCellAmount",
  setTile: "setSpecialTile",
  say: "showMessage",
  end: "declareResult",
};

/** The lab runs beside the script, as in the worker. The views and the events come from the host. */
function scripted(mode, seed, script) {
  const [lab, host] = [connect("lab"), connect("custom")];
  const runHooks = (first) => {
    const results = [];
    for (let step = first; step?.call; ) {
      const effects = [];
      const clue = script(step.call, (name, fields) => {
        const effect = { type: EFFECT_TYPES[name] ?? name, ...fields };
        const delta = lab("applyEffect", { effect });
        if (delta) effects.push(effect);
        return delta;
      });
      results.push({ effects, amounts: [], clue });
      step = lab("hookResult", { effects: [], amounts: [], clue });
    }
    return results;
  };

  const game = hostedGame(host, "dig-custom", 0);
  const file = readFileSync(fromRoot("tests/fixtures/saves/hide-method-v2.js"));
  game.act("openLink", { query: `script=${file.toString("base64url")}` });
  game.act("redeal", { seed });
  const declared = { mode: JSON.stringify(mode), methods: [] };
  const setup = { ...host("getView", { today: 0 }).modes[0].script.setup, seed };
  const results = runHooks(lab("dealStack", { ...declared, setup, purpose: "play" }));
  game.act("restoreDeal", { ...declared, results });

  // The pinned traces of scripted modes have no flags, and no events for passive tools or quotas.
  const isPinned = ({ kind }) => kind !== "help" && kind !== "quota";
  return {
    view: game.view,
    flag: () => undefined,
    message: () => host("getView", { today: 0 }).message,
    play: (move) =>
      game
        .act("scriptedMove", { ...move, results: runHooks(lab("move", move)) })
        ?.filter(isPinned)
        .map((event) => ({ ...event, digs: 0 })),
  };
}

export const driver = {
  scripted,
  basic(mode, seed) {
    const game = hostedGame(connect("dig"), `dig-${mode}`, seed);
    return { ...game, nextRound: (next) => game.act("nextRound", { seed: next }) };
  },
  expedition(seed) {
    const game = hostedGame(connect("expedition"), "dig-expedition", seed);
    game.act("openLink", { query: `seed=${seed}&rank=2` });
    const nextSite = (kind) =>
      game.act("makeCamp") && game.act("takeNoTool") && game.act("chooseSite", { kind });
    return { ...game, nextSite };
  },
};
