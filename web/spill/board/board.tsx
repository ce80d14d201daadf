import type { GameView } from "@core/spill";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useElementEffect } from "../../shell/effects";
import { t } from "../../shell/messages";
import type { GameSnapshot, Store } from "../store";
import "./board.css";
import { BoardAnimator } from "./animator";
import { BoardCanvas } from "./canvas";
import { BoardDescription } from "./description";
import { animateChange, displayOf, paintsOf } from "./transitions";
import { canZoom, isZoomed, scrollToStart, ZOOMED_CELL } from "./zoom";

export function Board({ store }: { store: Store }): JSX.Element {
  const stage = useElementEffect(store, attach);

  const snapshot = store.now.value;
  const { game, tiles } = snapshot;
  const { width, height, size: squares } = tiles;
  const color = paintsOf(snapshot)[game.color]?.name ?? "";
  const zoom = canZoom(tiles) ? (isZoomed(snapshot) ? "zoomable zoomed" : "zoomable") : "";
  const ending = game.solution || game.review ? "playing" : game.status;
  return (
    <div ref={stage} class={`board-room stage ${ending} ${zoom}`}>
      <div class="frame">
        <canvas
          role="img"
          aria-label={t("spill.board.label", { width, height, color, owned: game.owned, squares })}
        />
        {game.moves === 0 && !game.solution && !game.review && (
          <StartPointer key={game.seed} snapshot={snapshot} />
        )}
      </div>
      <BoardDescription tiles={tiles} paints={paintsOf(snapshot)} />
      {ending !== "playing" && <h2 class="banner">{headline(game, snapshot.intro !== null)}</h2>}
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
      {game.options.start !== "center" && <span class="start-flag">{t("spill.board.start")}</span>}
    </div>
  );
}

function headline({ status, isPerfect }: GameView, isIntro: boolean): string {
  if (status === "lost" || status === "overLimit") return t(`spill.banner.${status}`);
  return t(isPerfect && !isIntro ? "spill.banner.perfect" : "spill.banner.won");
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
  const zoomed = computed(() => isZoomed(store.now.value));
  const stopZooming = zoomed.subscribe((isOn) => {
    boardCanvas.zoom(isOn ? ZOOMED_CELL : 0);
    requestAnimationFrame(() => scrollToStart(stage, store.now.peek().tiles));
  });
  signal.addEventListener("abort", stopZooming);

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
