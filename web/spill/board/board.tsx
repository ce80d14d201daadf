import type { GameView } from "@core/spill";
import type { JSX } from "preact";
import { useElementEffect } from "../../shell/effects";
import type { GameSnapshot, Store } from "../store";
import "./board.css";
import { BoardAnimator } from "./animator";
import { BoardCanvas } from "./canvas";
import { BoardDescription } from "./description";
import { animateChange, displayOf, paintsOf } from "./transitions";

export function Board({ store }: { store: Store }): JSX.Element {
  const stage = useElementEffect(store, attach);

  const snapshot = store.now.value;
  const { game, tiles } = snapshot;
  const color = paintsOf(snapshot)[game.color]?.name;
  const ending = game.solution || game.review ? "playing" : game.status;
  return (
    <div ref={stage} class={`board-room stage ${ending}`}>
      <div class="frame">
        <canvas
          role="img"
          aria-label={`Board, ${tiles.width} by ${tiles.height}. The flood is ${color} and holds ${game.owned} of ${tiles.size} squares.`}
        />
        {game.moves === 0 && !game.solution && <StartPointer key={game.seed} snapshot={snapshot} />}
      </div>
      <BoardDescription tiles={tiles} paints={paintsOf(snapshot)} />
      {ending !== "playing" && <h2 class="banner">{headline(game)}</h2>}
    </div>
  );
}

/** Points out the start cell before the first move, since its outline alone is easy to miss. */
function StartPointer({ snapshot: { tiles, game } }: { snapshot: GameSnapshot }): JSX.Element {
  const style = {
    "--x": ((tiles.start % tiles.width) + 0.5) / tiles.width,
    "--y": (Math.floor(tiles.start / tiles.width) + 0.5) / tiles.height,
  };
  return (
    <div class={`start-pointer ${game.options.start}`} style={style} aria-hidden="true">
      <span class="start-ring" />
      {game.options.start !== "center" && <span class="start-flag">Start</span>}
    </div>
  );
}

function headline({ status, moves, par }: GameView): string {
  if (status === "lost") return "Out of moves";
  return par?.proven && moves === par.moves ? "Perfect!" : "Flooded!";
}

/**
 * Animates the store's changes on the canvas, and sends taps to the store. Returns a cleanup
 * function.
 */
function attach(store: Store, stage: HTMLDivElement, signal: AbortSignal): () => void {
  const canvas = stage.querySelector("canvas") as HTMLCanvasElement;
  const animator = new BoardAnimator(displayOf(store.now.peek()));
  const boardCanvas = new BoardCanvas(canvas, animator);

  let before: GameSnapshot | undefined;
  const unsubscribe = store.now.subscribe((snapshot) => {
    animateChange(animator, before, snapshot);
    before = snapshot;
    boardCanvas.refresh();
  });
  boardCanvas.fill(stage, signal);

  const onClick = (event: MouseEvent): void => {
    if (animator.isSplashing(performance.now())) {
      animator.cut();
      boardCanvas.refresh();
    } else if (event.target === canvas) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      store.send("tap", { x: (event.clientX - left) / width, y: (event.clientY - top) / height });
    }
  };
  stage.addEventListener("click", onClick, { signal });
  return unsubscribe;
}
