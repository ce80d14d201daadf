import { Settings2, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Header } from "../shell/header";
import { useHotkeys } from "../shell/hotkeys";
import { notify } from "../shell/notices";
import { replaceRoute, route } from "../shell/route";
import { IconButton } from "../shell/ui/button";
import { Board } from "./board/board";
import { paintsOf } from "./board/director";
import { OptionsDialog } from "./options/dialog";
import { Coach } from "./panels/coach";
import { Palette } from "./panels/palette";
import { ResultActions } from "./panels/result";
import { Scoreboard } from "./panels/scoreboard";
import { SolutionPlayer } from "./panels/solution";
import { Tools } from "./panels/tools";
import type { Paint } from "./schemes";
import "./screen.css";
import { playSoundFor } from "./sounds";
import type { Store } from "./store";

export function Screen({ store }: { store: Store }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const openOptions = (): void => setChoosing(true);
  const restart = (): void => store.restart();
  useHotkeys({ n: restart, o: openOptions });
  useLinks(store);
  useSounds(store);

  const moment = store.now.value;
  const { game, tiles } = moment;
  const paints = paintsOf(moment);
  const style = { "--flood": paints[game.color]?.css, "--aspect": tiles.width / tiles.height };
  return (
    <div class="screen spill" style={style}>
      <Header logo={<Logo paints={paints} />}>
        <IconButton
          icon={Shuffle}
          label="Restart"
          tip="Deal a new board"
          hotkey="N"
          onClick={restart}
        />
        <IconButton icon={Settings2} label="Options" hotkey="O" onClick={openOptions} />
      </Header>
      <main class="spill-table">
        <Scoreboard store={store} />
        <Coach moment={moment} />
        <Board store={store} />
        <div class="deck">
          <Deck store={store} />
        </div>
        <Tools store={store} />
      </main>
      {choosing && <OptionsDialog store={store} onClose={() => setChoosing(false)} />}
    </div>
  );
}

/** Under the board is whatever the player can do next. */
function Deck({ store }: { store: Store }): JSX.Element {
  const { status, solution } = store.now.value.game;
  if (solution) return <SolutionPlayer store={store} {...solution} />;
  return status === "playing" ? <Palette store={store} /> : <ResultActions store={store} />;
}

function Logo({ paints }: { paints: Paint[] }): JSX.Element {
  return (
    <span class="logo">
      Color{" "}
      {[..."Spill"].map((letter, i) => (
        <span key={`${letter}${i}`} style={{ color: paints[i % paints.length]?.css }}>
          {letter}
        </span>
      ))}
    </span>
  );
}

/** Deals a link's board, and then drops the link from the address so that a reload resumes. */
function useLinks(store: Store): void {
  const { path, query } = route.value;
  useLayoutEffect(() => {
    if (!query) return;
    const refusal = store.send("openLink", { query });
    if (refusal) notify(`That link does not work: ${refusal}. Your game is as you left it.`);
    replaceRoute(path);
  }, [store, path, query]);
}

function useSounds(store: Store): void {
  useLayoutEffect(() => {
    let before = store.now.peek();
    return store.now.subscribe((moment) => {
      if (moment !== before) playSoundFor(before, moment);
      before = moment;
    });
  }, [store]);
}
