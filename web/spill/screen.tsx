import type { View } from "@core/spill";
import { Settings2, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { randomSeed } from "../shell/core";
import { useHotkeys } from "../shell/hotkeys";
import { lazy } from "../shell/lazy";
import { t } from "../shell/messages";
import { dailyTitle } from "../shell/today/link";
import { IconButton } from "../shell/ui/button";
import { DialogButton } from "../shell/ui/dialog";
import { Board } from "./board/board";
import { paintsOf } from "./board/transitions";
import { Layout } from "./layout";
import { PuzzlePathButton } from "./modes/puzzle-path-button";
import { Coach } from "./panels/coach";
import { Palette } from "./panels/palette";
import { NextStep, ResultTools } from "./panels/result";
import { Scoreboard } from "./panels/scoreboard";
import { IntroTools, Tools } from "./panels/tools";
import "./screen.css";
import { playSound } from "./sounds";
import type { Store } from "./store";

const OptionsDialog = lazy(async () => (await import("./options/dialog")).OptionsDialog);
const BoardShare = lazy(async () => (await import("./panels/share")).BoardShare);
const MoveStrip = lazy(async () => (await import("./panels/solution")).MoveStrip);
const SolutionTools = lazy(async () => (await import("./panels/solution")).SolutionTools);
const ReviewControls = lazy(async () => (await import("./review/controls")).ReviewControls);

export function Screen({ store }: { store: Store }): JSX.Element {
  const snapshot = store.now.value;
  const { game, tiles, mode } = snapshot;
  useLayoutEffect(
    () => store.onEvent((event, now) => playSound(event, now.game.owned / now.tiles.size)),
    [store],
  );

  const paints = paintsOf(snapshot);
  return (
    <Layout
      {...{ store, paints, game: store, current: mode, tint: paints[game.color] }}
      aspect={tiles.width / tiles.height}
      caption={captionOf(snapshot)}
      share={game.link !== null && <BoardShare view={snapshot} />}
      buttons={<HeaderButtons store={store} />}
    >
      <main class="spill-table">
        <Scoreboard store={store} />
        <Coach snapshot={snapshot} />
        <Board store={store} />
        <Controls store={store} />
      </main>
    </Layout>
  );
}

function captionOf({ mode, game, daily, ladder, intro }: View): string | undefined {
  const { width, height, level } = game.options;
  if (intro) return undefined;
  if (mode === "daily" && daily) return dailyTitle(daily);
  if (mode === "ladder") {
    return t("spill.caption.puzzle", { number: ladder.rung + 1, total: ladder.rungs.length });
  }
  if (game.cells) return t("spill.caption.custom");
  return t("spill.caption.free", { level: t(`spill.level.${level}`), width, height });
}

function HeaderButtons({ store }: { store: Store }): JSX.Element {
  const { mode, game } = store.now.value;
  return (
    <>
      {mode === "free" && (
        <IconButton
          icon={Shuffle}
          label={t("spill.restart")}
          tip={t("spill.restart.tip")}
          hotkey="N"
          onClick={() => store.send("dealBoard", { seed: randomSeed() })}
        />
      )}
      {mode === "ladder" && <PuzzlePathButton store={store} hotkey="N" />}
      {/* On a phone's result screen, this makes way for the button that challenges a friend. */}
      <div class={game.status === "playing" ? "always" : "if-wide"}>
        <DialogButton icon={Settings2} label={t("spill.options")} hotkey="O">
          <OptionsDialog store={store} />
        </DialogButton>
      </div>
    </>
  );
}

/** The two rows under the board: the palette or the next step, and then the toolbar. */
function Controls({ store }: { store: Store }): JSX.Element {
  const { game, intro } = store.now.value;
  const { status, solution, review } = game;
  // A result has no Undo button, but the keys still take back the last move.
  const undo = status === "playing" ? undefined : () => store.send("undo", {});
  useHotkeys({ z: undo, "mod+z": undo });

  if (review) return <ReviewControls {...{ store, review }} />;
  if (solution) {
    return (
      <>
        <div class="deck">
          <MoveStrip store={store} {...solution} />
        </div>
        <SolutionTools store={store} {...solution} />
      </>
    );
  }
  const Toolbar = intro ? IntroTools : status === "playing" ? Tools : ResultTools;
  return (
    <>
      <div class="deck">
        {status === "playing" ? <Palette store={store} /> : <NextStep store={store} />}
      </div>
      <Toolbar store={store} />
    </>
  );
}
