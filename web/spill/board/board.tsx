import type { GameView } from "@core/spill";
import type { JSX } from "preact";
import { useAttached } from "../../shell/effects";
import type { Moment, Store } from "../store";
import "./board.css";
import { direct, paintsOf, pictureOf } from "./director";
import { Scene } from "./scene";
import { Surface } from "./surface";
import { Transcript } from "./transcript";

export function Board({ store }: { store: Store }): JSX.Element {
  const stage = useAttached(store, attach);

  const moment = store.now.value;
  const { game, tiles } = moment;
  const color = paintsOf(moment)[game.color]?.name;
  const ending = game.solution || game.review ? "playing" : game.status;
  return (
    <div ref={stage} class={`board-room stage ${ending}`}>
      <div class="frame">
        <canvas
          role="img"
          aria-label={`Board, ${tiles.width} by ${tiles.height}. The flood is ${color} and holds ${game.owned} of ${tiles.size} squares.`}
        />
        {game.moves === 0 && !game.solution && <StartPointer key={game.seed} moment={moment} />}
      </div>
      <Transcript tiles={tiles} paints={paintsOf(moment)} />
      {ending !== "playing" && <h2 class="banner">{headline(game)}</h2>}
    </div>
  );
}

/** One outlined square is easy to miss, so before the first move a ring and a flag point it out. */
function StartPointer({ moment: { tiles, game } }: { moment: Moment }): JSX.Element {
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

/** Paints the store's moments on the canvas, and sends it the taps. Returns the way to stop. */
function attach(store: Store, stage: HTMLDivElement, signal: AbortSignal): () => void {
  const canvas = stage.querySelector("canvas") as HTMLCanvasElement;
  const scene = new Scene(pictureOf(store.now.peek()));
  const surface = new Surface(canvas, scene);

  let before: Moment | undefined;
  const unsubscribe = store.now.subscribe((moment) => {
    direct(scene, before, moment);
    before = moment;
    surface.refresh();
  });
  surface.fill(stage, signal);

  const onClick = (event: MouseEvent): void => {
    if (scene.isSplashing(performance.now())) {
      scene.cut();
      surface.refresh();
    } else if (event.target === canvas) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      store.send("tap", { x: (event.clientX - left) / width, y: (event.clientY - top) / height });
    }
  };
  stage.addEventListener("click", onClick, { signal });
  return unsubscribe;
}
