import type { ChallengeResultView, ChallengeView } from "@core/spill";
import { Pause, Play, Reply, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refusal, tryRequest } from "../core";
import { t } from "../messages";
import { prefersReducedMotion } from "../motion";
import { notify } from "../notices";
import { BareButton, Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import type { ChallengeGame } from "./game";
import { sendChallenge } from "./opener";
import { ResultCard } from "./result-card";
import { nameOf, outcomeOf } from "./words";

/** A step is never quicker than this, so that a board does not flash three times in a second. */
const STEP_MS = 420;

interface Props<Frame> {
  game: ChallengeGame<Frame>;
  challenge: ChallengeView;
  title: string;
  rival: ChallengeResultView;
  own: ChallengeResultView;
}

/** Shows both results side by side, and replays the two games together. */
export function Comparison<Frame>(props: Props<Frame>): JSX.Element {
  const { game, challenge, title, rival, own } = props;
  const { replay } = game;
  const close = useClose();
  const [step, setStep] = useState(0);
  const sides = [
    { name: t("challenge.you"), result: own, isWinner: challenge.outcome === "won" },
    { name: nameOf(rival), result: rival, isWinner: challenge.outcome === "lost" },
  ].map((side) => {
    const frame = tryRequest(() => replay?.frameAt(side.result.id, step));
    return { ...side, frame: frame instanceof Refusal ? undefined : frame };
  });
  const steps = Math.max(...sides.map(({ frame }) => frame?.steps ?? 0));

  const rematch = (): void => {
    close();
    game.rematch(new URLSearchParams(challenge.puzzle));
    notify(t("challenge.rematch.notice"));
  };
  const footer = (
    <>
      <Button icon={Shuffle} onClick={rematch}>
        {t("challenge.rematch")}
      </Button>
      <Button primary icon={Reply} onClick={() => sendChallenge(game.store, { id: own.id }, rival)}>
        {t("challenge.reply")}
      </Button>
    </>
  );
  return (
    <Dialog title={outcomeOf(challenge)} layout="challenge comparison" footer={footer}>
      <p class="about">{title}</p>
      <div class="result-cards">
        {sides.map(({ frame, ...side }) => (
          <ResultCard key={side.result.id} {...side}>
            {replay && frame && (
              <figure>
                <div class="replay-board">
                  <replay.Board frame={frame} />
                </div>
                <figcaption>{replay.captionOf(frame, Math.min(step, frame.steps))}</figcaption>
              </figure>
            )}
          </ResultCard>
        ))}
      </div>
      {steps > 0 && <ReplayControls {...{ step, steps }} onStep={setStep} />}
    </Dialog>
  );
}

interface ControlsProps {
  step: number;
  steps: number;
  onStep: (step: number) => void;
}

function ReplayControls({ step, steps, onStep }: ControlsProps): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(() => !prefersReducedMotion());
  const isPlaying = wantsPlay && step < steps;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  const toggle = (): void => {
    if (step >= steps) onStep(0);
    setWantsPlay(!isPlaying);
  };
  const pause = (): void => setWantsPlay(false);
  return (
    <div class="replay-controls">
      <BareButton
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? "challenge.replay.pause" : "challenge.replay.play")}
        repeats
        onClick={toggle}
      />
      <input
        type="range"
        min={0}
        max={steps}
        value={step}
        aria-label={t("challenge.replay.slider")}
        aria-valuetext={t("challenge.replay.step", { step, steps })}
        onFocus={pause}
        onInput={({ currentTarget: slider }) => {
          pause();
          onStep(slider.valueAsNumber);
        }}
      />
    </div>
  );
}
