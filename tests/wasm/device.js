// A simulated player's device. It plays every game through the real modules, as the page does, and
// keeps the saves as text.
import { english } from "../english.js";
import { levelIdOf, solutionFiles, solutionRequests } from "./level-script.js";
import { startModule } from "./module.js";

const MODULE_OF = {
  spill: "spill",
  "spill-puzzles": "puzzles",
  "spill-duel": "duel",
  "spill-editor": "boards",
  "dig-normal": "dig",
  "dig-motherlode": "dig",
  "dig-prospector": "dig",
  "dig-expedition": "expedition",
  "dig-custom": "custom",
  "dig-workshop": "workshop",
  "graph-campaign": "campaign",
  "graph-classic": "classic",
  "graph-frontier": "frontier",
};
const started = {};

/** Returns a function that sends a request to a module. A refusal is thrown, unless `mayFail` is set. */
function connect(name) {
  started[name] ??= startModule(name);
  return (type, fields = {}, { mayFail = false } = {}) => {
    const { text, data } = started[name]({ type, ...fields });
    const { ok, error } = JSON.parse(text);
    if (error && !mayFail) throw new Error(english(error));
    return ["save", "createBackup"].includes(type) ? data.toString() : ok;
  };
}

export const savesCall = (...request) => connect("saves")(...request);

/** A mode with no hooks, whose first tile holds all the pebble. */
const CORNER_MODE = {
  name: "Corner",
  w: 3,
  h: 3,
  d: 1,
  totalPebble: 12,
  goal: 10,
  digs: 3,
  hide: "all-in-left-top-zero",
};
const SMALL_BOARD = { width: 6, height: 6, colors: 4, level: "hard", start: "top-left" };

export class Device {
  saves = {};

  /** `finished` collects a name for each finished game. Several devices may share it. */
  constructor(random, { today = 20_830, finished = new Set() } = {}) {
    Object.assign(this, { random, today, finished });
  }

  seed() {
    return this.random(2 ** 31 - 1);
  }

  /** Opens a game, lets `play` send it requests, and saves it. */
  use(record, play) {
    const call = connect(MODULE_OF[record]);
    call("start", { record, seed: this.seed(), now: 0 });
    if (this.saves[record]) call("load", { data: this.saves[record] });
    call("setDate", { today: this.today });
    const result = play(call, () => call("getView", { today: this.today }));
    this.saves[record] = call("save");
    return result;
  }

  view(record) {
    return new Device(this.random, this).copyOf(this).use(record, (_call, view) => view());
  }

  copyOf(other) {
    this.saves = { ...other.saves };
    return this;
  }

  backup() {
    return savesCall("createBackup", { records: this.saves });
  }

  /** Merges a backup, and returns the report. */
  import(data) {
    return this.store(savesCall("mergeBackup", { records: this.saves, data }));
  }

  /** Returns the text of a progress link, before it is compressed. */
  link(days = 100_000) {
    const data = savesCall("collectProgress", { records: this.saves });
    return savesCall("shortenProgress", { data, days, today: this.today });
  }

  openLink(data) {
    return this.store(savesCall("mergeProgress", { records: this.saves, data, seed: this.seed() }));
  }

  store(report) {
    Object.assign(this.saves, report.changed);
    return report;
  }

  /** Returns what Home says of each game, with its bar. */
  places() {
    const places = savesCall("getPlayerPlaces", { records: this.saves });
    return Object.fromEntries(
      Object.entries(places).map(([game, { text, done, total }]) => [
        game,
        `${english(text)} (${done}/${total})`,
      ]),
    );
  }

  page() {
    return savesCall("getProgressPage", { records: this.saves, today: this.today });
  }

  /** Plays Color Spill's present board. `skill` is the percentage of moves that are the best. */
  flood(call, view, { moves = 999, skill = 60 }) {
    const { question } = view();
    if (question) call("answer", { question, answer: call("computeAnswer", { question }) });
    for (let left = moves; left > 0 && view().game.status === "playing"; left--) {
      const { gains, options } = view().game;
      const tiles = started.spill({ type: "getView", today: this.today }).data;
      const size = options.width * options.height;
      const cells = Array.from({ length: size }, (_, i) => tiles[(i * tiles.length) / size]).join(
        "",
      );
      const best = () =>
        Number(call("computeAnswer", { question: { ...options, cells } }).moves[0]);
      call("pick", {
        color: this.random(100) < skill ? best() : gains.indexOf(Math.max(...gains)),
      });
    }
    const { game, mode } = view();
    if (game.status !== "playing" && mode !== "ladder" && !game.cells)
      this.finished.add(`spill ${game.seed}`);
  }

  playSpill({ options = SMALL_BOARD, ...how } = {}) {
    this.use("spill", (call, view) => {
      call("openFreePlay");
      const { game } = view();
      if (game.status !== "playing" || game.moves === 0)
        call("dealBoard", { seed: this.seed(), options });
      this.flood(call, view, how);
    });
  }

  playSpillDaily(how = {}) {
    this.use("spill", (call, view) => {
      call("openDaily", { today: this.today });
      this.flood(call, view, { skill: 100, ...how });
    });
  }

  playRung(how = {}) {
    this.use("spill", (call, view) => {
      call("openLadder");
      this.flood(call, view, { ...how, skill: 100 });
    });
  }

  /** Goes on with the duel on screen, or starts one against the weakest computer. */
  playDuel({ moves = 999 } = {}) {
    this.use("spill-duel", (call, view) => {
      const setup = { opponent: "computer", size: "small", strength: "beginner" };
      if (!view().match?.turn) call("startMatch", { setup, seed: this.seed() });
      for (let move = 0; move < moves && view().match.turn; move++) {
        const { question, match } = view();
        if (question) call("answer", { question, answer: call("computeAnswer", { question }) });
        else call("pick", { color: this.random(match.position.gains.length) }, { mayFail: true });
      }
    });
  }

  /** The puzzle is a tiny one with a made-up rating, because generating real ones is slow. */
  playPuzzle({ strength = 1200 } = {}) {
    this.use("spill-puzzles", (call, view) => {
      if (!view().question) call("nextPuzzle", { theme: "any" });
      const { question } = view();
      const rating = Math.max(100, question.rating - 75 + this.random(150));
      const board = { width: 2, height: 2, cells: "0121", start: "top-left" };
      call("answer", { question, answer: { board, par: 2, rating, theme: "far", isOwn: false } });
      if (this.random(1000) > 1000 / (1 + 10 ** ((rating - strength) / 400))) call("askHint");
      for (const color of [1, 2]) call("pick", { color });
      this.finished.add(`puzzle ${question.seed}`);
    });
  }

  /** Digs at random, and returns whether the round is over. */
  dig(call, view, moves = 9999) {
    for (let left = moves; left > 0 && !view().round.ending; ) {
      if (call("move", { act: "dig", tile: this.random(64) }, { mayFail: true })) left--;
      else if (this.random(50) === 0)
        call("move", { act: "drop", tile: this.random(64) }, { mayFail: true });
    }
    return view().round.ending !== null;
  }

  playDig(mode, { moves } = {}) {
    this.use(`dig-${mode}`, (call, view) => {
      if (view().round.ending) call("nextRound", { seed: this.seed() });
      if (this.dig(call, view, moves))
        this.finished.add(`${mode} ${JSON.parse(call("save")).data.roundKey}`);
    });
  }

  /** Plays a run at random, or with `isSkilled` by its hints. Returns whether it is over. */
  explore(call, view, { moves, isSkilled }) {
    const isOver = () => ["won", "lost"].includes(view().stage);
    while (!isOver()) {
      if (view().stage === "tally") call("makeCamp");
      if (isSkilled) {
        const question = call("getAnalystQuestion");
        const { move, site, choice } = call("computeAnswer", { question });
        if (move) call("move", move);
        else if (site) call("chooseSite", { kind: site });
        else call(choice ? "takeTool" : "takeNoTool", choice ?? {});
        continue;
      }
      if (view().stage === "tools") call("takeNoTool");
      if (view().stage === "fork") call("chooseSite", { kind: "wide" });
      this.dig(call, view, moves);
      if (moves) break;
    }
    return isOver();
  }

  playDigDaily(how = {}) {
    this.use("dig-expedition", (call, view) => {
      call("openDaily", { today: this.today });
      if (this.explore(call, view, how)) this.finished.add(`daily ${this.today}`);
    });
  }

  playExpedition(how = {}) {
    this.use("dig-expedition", (call, view) => {
      call("leaveDaily");
      if (["won", "lost"].includes(view().stage)) call("startRun", { seed: this.seed(), rank: 1 });
      if (this.explore(call, view, how))
        this.finished.add(`expedition ${JSON.parse(call("save")).data.run.key}`);
    });
  }

  playReceivedMode(source, { moves = 3 } = {}) {
    const query = new Device(this.random).use("dig-workshop", (call) => {
      call("editSource", { source });
      return call("getLink");
    });
    this.use("dig-custom", (call, view) => {
      call("openLink", { query });
      if (view().modes[0].isOver) call("redeal", { seed: this.seed() });
      call("restoreDeal", { mode: JSON.stringify(CORNER_MODE), methods: [], results: [] });
      while (!view().round) call("restoreMove", { results: [] });
      for (let left = moves; left > 0 && !view().round.ending; ) {
        if (
          call(
            "scriptedMove",
            { act: "dig", tile: 8 - this.random(moves < 3 ? 8 : 9), results: [] },
            { mayFail: true },
          )
        )
          left--;
      }
      const [{ isOver, replay }] = view().modes;
      if (isOver) this.finished.add(`received ${source} ${replay.seed}`);
    });
  }

  saveScript(name, source) {
    this.use("dig-workshop", (call) => {
      call("editSource", { source });
      call("saveScriptAs", { name });
    });
  }

  /** Starts one of the campaign's levels again, and plays its solution, or only the first `moves`. */
  playLevel(index, { moves } = {}) {
    this.use("graph-campaign", (call) => {
      call("openLevel", { id: levelIdOf(solutionFiles[index]) });
      call("clear", {}, { mayFail: true });
      call("advanceGameClock", { now: 0, wasAway: true });
      for (const { type, ...fields } of solutionRequests(solutionFiles[index], { now: 0 }).slice(
        0,
        moves,
      )) {
        call(type, fields, { mayFail: true });
      }
    });
  }

  placeFarm() {
    const tile = { x: 2 + this.random(40), y: this.random(40) };
    this.use("graph-classic", (call) => call("place", { kind: "farm", tile }, { mayFail: true }));
  }

  /** Places a piece, and lets the run go on for some seconds, or until it is lost. */
  playFrontier({ moves = 999 } = {}) {
    this.use("graph-frontier", (call, view) => {
      if (view().run.isLost) call("newRun", { seed: this.seed(), isCalm: false });
      call("place", { kind: "relay", tile: { x: 1, y: this.random(3) - 1 } }, { mayFail: true });
      call("setSpeed", { speed: 1, paused: false });
      call("advanceGameClock", { now: 0, wasAway: true });
      for (let step = 1; step <= moves && !view().run.isLost; step++) {
        const [bonus] = view().run.offer ?? [];
        if (bonus) call("takeGrant", { grant: bonus.grant });
        call("advanceGameClock", { now: 2000 * step, wasAway: false });
      }
      // The progress page leaves out a run that began under earlier rules.
      const { isLost, isCarriedOver, seed } = view().run;
      if (isLost && !isCarriedOver) this.finished.add(`frontier ${seed}`);
    });
  }

  /** Plays something: a whole game, or half of the time only a move or two. */
  playAnything() {
    const how = this.random(2) === 0 ? { moves: 1 + this.random(2) } : {};
    const choices = [
      () => this.playSpill(how),
      () => this.playSpillDaily(how),
      () => this.playRung(how),
      () => this.playPuzzle(),
      () => this.playDuel(how),
      () => this.playDig(["normal", "motherlode", "prospector"][this.random(3)], how),
      () => this.playDigDaily(how),
      () => this.playExpedition(how),
      () => this.playReceivedMode(`mode${this.random(2)}`, how),
      () => this.saveScript(`Script ${this.random(2)}`, `// ${this.seed()}`),
      () => this.playLevel(this.random(5), how),
      () => this.placeFarm(),
      () => this.playFrontier(how),
    ];
    choices[this.random(choices.length)]();
  }
}
