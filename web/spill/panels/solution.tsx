import { Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { paintsOf } from "../board/transitions";
import { INK } from "../schemes";
import type { Store } from "../store";
import { symbols } from "../symbols";
import { ColorSymbol } from "./color-symbol";
import { Playback } from "./playback";
import "./solution.css";

const STEP_MS = 700;

interface Props {
  store: Store;
  step: number;
  moves: number[];
}

/** Plays the solution back, and lets the player pause it and step through it. */
export function SolutionTools({ store, step, moves }: Props): JSX.Element {
  const [running, setRunning] = useState(step === 0);
  const finished = step === moves.length;
  const playing = running && !finished;

  useLayoutEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => store.send("showSolution", { step: step + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [store, playing, step]);

  const stepTo = (to: number): void => {
    setRunning(false);
    store.send("showSolution", { step: to });
  };
  const toggle = (): void => {
    if (finished) store.send("showSolution", { step: 0 });
    setRunning(!playing);
  };

  return (
    <Playback store={store} line={{ step, moves }} onStep={stepTo}>
      <IconButton
        icon={playing ? Pause : Play}
        label={t(playing ? "spill.playback.pause" : "spill.playback.play")}
        hotkey="P"
        onClick={toggle}
      />
    </Playback>
  );
}

/**
 * Shows the solution's moves as a row of dots, scrolled so that the last one played is in the
 * middle.
 */
export function MoveStrip({ store, step, moves }: Props): JSX.Element {
  const snapshot = store.now.value;
  const paints = paintsOf(snapshot);
  return (
    <div class="strip" aria-hidden="true">
      <div style={{ "--step": step }}>
        {moves.map((color, i) => {
          const css = paints[color]?.css ?? INK;
          return (
            <span
              key={`${i}:${color}`}
              class={i + 1 === step ? "bead played" : "bead"}
              style={{ backgroundColor: css }}
            >
              {snapshot.look.symbols && <ColorSymbol path={symbols[color]} on={css} />}
            </span>
          );
        })}
      </div>
    </div>
  );
}
