import { ListOrdered, Settings2, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { randomSeed } from "../shell/core";
import { lazy } from "../shell/lazy";
import { IconButton } from "../shell/ui/button";
import { DialogButton, useDialog } from "../shell/ui/dialog";
import { Board } from "./board/board";
import { paintsOf } from "./board/transitions";
import { Layout } from "./layout";
import { Coach } from "./panels/coach";
import { Palette } from "./panels/palette";
import { ResultActions } from "./panels/result";
import { Scoreboard } from "./panels/scoreboard";
import { Tools } from "./panels/tools";
import "./screen.css";
import { playSound } from "./sounds";
import type { Store } from "./store";

const SetAsideDialog = lazy(async () => (await import("../shell/set-aside")).SetAsideDialog);
const OptionsDialog = lazy(async () => (await import("./options/dialog")).OptionsDialog);
const LadderDialog = lazy(async () => (await import("./modes/ladder")).LadderDialog);
const BoardShare = lazy(async () => (await import("./panels/share")).BoardShare);
const MistakeBoards = lazy(async () => (await import("./panels/lesson")).MistakeBoards);
const MoveStrip = lazy(async () => (await import("./panels/solution")).MoveStrip);
const SolutionTools = lazy(async () => (await import("./panels/solution")).SolutionTools);
const Timeline = lazy(async () => (await import("./panels/review")).Timeline);
const ReviewTools = lazy(async () => (await import("./panels/review")).ReviewTools);

export function Screen({ store }: { store: Store }): JSX.Element {
  const snapshot = store.now.value;
  const { game, tiles, mode } = snapshot;
  const [openAside, aside] = useDialog(<SetAsideDialog store={store} />);
  useLayoutEffect(
    () => store.onEvent((event, now) => playSound(event, now.game.owned / now.tiles.size)),
    [store],
  );

  const paints = paintsOf(snapshot);
  return (
    <Layout
      {...{ store, paints, game: store, current: mode, tint: paints[game.color] }}
      aspect={tiles.width / tiles.height}
      share={game.link !== null && <BoardShare view={snapshot} />}
      buttons={<HeaderButtons store={store} />}
    >
      <main class="spill-table">
        <Scoreboard store={store} onAside={openAside} />
        <Coach snapshot={snapshot} />
        <Lesson store={store} />
        <Board store={store} />
        <div class="deck">
          <ActionArea store={store} />
        </div>
        <Toolbar store={store} />
      </main>
      {aside}
    </Layout>
  );
}

function HeaderButtons({ store }: { store: Store }): JSX.Element {
  const { mode } = store.now.value;
  return (
    <>
      {mode === "free" && (
        <IconButton
          icon={Shuffle}
          label="Restart"
          tip="Deal a new board"
          hotkey="N"
          onClick={() => store.send("dealBoard", { seed: randomSeed() })}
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
    </>
  );
}

function Lesson({ store }: { store: Store }): JSX.Element | null {
  const snapshot = store.now.value;
  const lesson = snapshot.game.review?.lesson;
  if (!lesson) return null;
  return (
    <MistakeBoards
      lesson={lesson}
      size={snapshot.tiles}
      paints={paintsOf(snapshot)}
      symbols={snapshot.look.symbols}
    />
  );
}

/** The area under the board: the palette, the buttons after a game, or a replay's timeline. */
function ActionArea({ store }: { store: Store }): JSX.Element {
  const { status, solution, review } = store.now.value.game;
  if (review) return <Timeline store={store} review={review} />;
  if (solution) return <MoveStrip store={store} {...solution} />;
  return status === "playing" ? <Palette store={store} /> : <ResultActions store={store} />;
}

function Toolbar({ store }: { store: Store }): JSX.Element {
  const { solution, review } = store.now.value.game;
  if (review) return <ReviewTools store={store} review={review} />;
  return solution ? <SolutionTools store={store} {...solution} /> : <Tools store={store} />;
}
