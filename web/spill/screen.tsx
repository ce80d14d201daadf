import { LayoutGrid, ListOrdered, Settings2, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { AsideDialog } from "../shell/aside";
import { randomSeed } from "../shell/core";
import { Header } from "../shell/header";
import { IconButton } from "../shell/ui/button";
import { Board } from "./board/board";
import { paintsOf } from "./board/director";
import { Logo } from "./logo";
import { ModesDialog } from "./modes/dialog";
import { LadderDialog } from "./modes/ladder";
import { OptionsDialog } from "./options/dialog";
import { Coach } from "./panels/coach";
import { Palette } from "./panels/palette";
import { ResultActions } from "./panels/result";
import { ReviewTools, Timeline } from "./panels/review";
import { Scoreboard } from "./panels/scoreboard";
import { SolutionTools, Strip } from "./panels/solution";
import { Tools } from "./panels/tools";
import "./screen.css";
import { playSoundFor } from "./sounds";
import type { Store } from "./store";

export function Screen({ store }: { store: Store }): JSX.Element {
  const moment = store.now.value;
  const { game, tiles, mode } = moment;
  const [dialog, setDialog] = useState<"modes" | "options" | "ladder" | "aside">();
  const open = (name: typeof dialog) => (): void => setDialog(name);
  const close = open(undefined);
  const restart = (): void => void store.send("deal", { seed: randomSeed() });
  const onNew = { free: restart, daily: undefined, ladder: open("ladder") }[mode];
  useLayoutEffect(() => store.onEvent(playSoundFor), [store]);

  const paints = paintsOf(moment);
  const style = { "--flood": paints[game.color]?.css, "--aspect": tiles.width / tiles.height };
  return (
    <div class="screen spill" style={style}>
      <Header store={store} logo={<Logo paints={paints} />}>
        {mode === "free" && (
          <IconButton
            icon={Shuffle}
            label="Restart"
            tip="Deal a new board"
            hotkey="N"
            once
            onClick={onNew}
          />
        )}
        {mode === "ladder" && (
          <IconButton
            icon={ListOrdered}
            label="Rungs"
            tip="Choose a rung"
            hotkey="N"
            onClick={onNew}
          />
        )}
        <IconButton icon={Settings2} label="Options" hotkey="O" onClick={open("options")} />
        <IconButton
          icon={LayoutGrid}
          label="Modes"
          tip="Daily board, ladder, editor and records"
          hotkey="G"
          onClick={open("modes")}
        />
      </Header>
      <main class="spill-table">
        <Scoreboard store={store} onAside={open("aside")} />
        <Coach moment={moment} />
        <Board store={store} />
        <div class="deck">
          <Deck store={store} />
        </div>
        <Toolbar store={store} />
      </main>
      {dialog === "options" && <OptionsDialog store={store} onClose={close} />}
      {dialog === "modes" && <ModesDialog store={store} current={mode} onClose={close} />}
      {dialog === "aside" && <AsideDialog store={store} onClose={close} />}
      {dialog === "ladder" && <LadderDialog store={store} onClose={close} />}
    </div>
  );
}

/** Under the board is whatever the player can do next. */
function Deck({ store }: { store: Store }): JSX.Element {
  const { status, solution, review } = store.now.value.game;
  if (review) return <Timeline store={store} review={review} />;
  if (solution) return <Strip store={store} {...solution} />;
  return status === "playing" ? <Palette store={store} /> : <ResultActions store={store} />;
}

function Toolbar({ store }: { store: Store }): JSX.Element {
  const { solution, review } = store.now.value.game;
  if (review) return <ReviewTools store={store} review={review} />;
  return solution ? <SolutionTools store={store} {...solution} /> : <Tools store={store} />;
}
