import { ListOrdered, Settings2, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AsideDialog } from "../shell/aside";
import { randomSeed } from "../shell/core";
import { Header } from "../shell/header";
import { later } from "../shell/later";
import { IconButton } from "../shell/ui/button";
import { DialogButton, useDialog } from "../shell/ui/dialog";
import { Board } from "./board/board";
import { paintsOf } from "./board/director";
import { Logo } from "./logo";
import { Modes } from "./modes/dialog";
import { Coach } from "./panels/coach";
import { Palette } from "./panels/palette";
import { ResultActions } from "./panels/result";
import { Scoreboard } from "./panels/scoreboard";
import { Tools } from "./panels/tools";
import "./screen.css";
import { playSound } from "./sounds";
import type { Store } from "./store";

const OptionsDialog = later(async () => (await import("./options/dialog")).OptionsDialog);
const LadderDialog = later(async () => (await import("./modes/ladder")).LadderDialog);
const BoardShare = later(async () => (await import("./panels/share")).BoardShare);
const LessonBoards = later(async () => (await import("./panels/lesson")).LessonBoards);
const Strip = later(async () => (await import("./panels/solution")).Strip);
const SolutionTools = later(async () => (await import("./panels/solution")).SolutionTools);
const Timeline = later(async () => (await import("./panels/review")).Timeline);
const ReviewTools = later(async () => (await import("./panels/review")).ReviewTools);

export function Screen({ store }: { store: Store }): JSX.Element {
  const moment = store.now.value;
  const { game, tiles, mode } = moment;
  const [openAside, aside] = useDialog(<AsideDialog store={store} />);
  useLayoutEffect(
    () => store.onEvent((event, now) => playSound(event, now.game.owned / now.tiles.size)),
    [store],
  );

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
            onClick={() => store.send("deal", { seed: randomSeed() })}
          />
        )}
        {mode === "ladder" && (
          <DialogButton icon={ListOrdered} label="Rungs" tip="Choose a rung" hotkey="N">
            <LadderDialog store={store} />
          </DialogButton>
        )}
        <DialogButton icon={Settings2} label="Options" hotkey="O">
          <OptionsDialog store={store} />
        </DialogButton>
        <Modes
          store={store}
          current={mode}
          share={game.link !== null && <BoardShare view={moment} />}
        />
      </Header>
      <main class="spill-table">
        <Scoreboard store={store} onAside={openAside} />
        <Coach moment={moment} />
        <Lesson store={store} />
        <Board store={store} />
        <div class="deck">
          <Deck store={store} />
        </div>
        <Toolbar store={store} />
      </main>
      {aside}
    </div>
  );
}

function Lesson({ store }: { store: Store }): JSX.Element | null {
  const moment = store.now.value;
  const lesson = moment.game.review?.lesson;
  if (!lesson) return null;
  return (
    <LessonBoards
      lesson={lesson}
      size={moment.tiles}
      paints={paintsOf(moment)}
      symbols={moment.look.symbols}
    />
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
