import type { MultiplierView } from "@core/dig";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/messages";
import { clamp01 } from "../../shell/motion";
import { type Art, Picture } from "../../shell/ui/picture";
import { toolPictures } from "../art/pictures";
import { PebbleIcon } from "../art/sprites";
import { rounded } from "../numbers";
import { useCountUp } from "./count-up";
import { type Rise, risesOf, useRises } from "./rises";
import { DigsStat, Stat, StatsPlate } from "./stats-plate";
import type { AnyRoundStore } from "./store";
import "./score-plate.css";

/** From each of these multipliers on, its box looks hotter. */
const HEAT_LEVELS = [2, 10, 25];

interface Props {
  store: AnyRoundStore;
  scoring: MultiplierView;
  /** The picture of a boss. If it is given, the target is shown as that boss's health. */
  foe?: Art;
  /** One or two more `Stat` elements, which give way on a narrow screen. */
  children?: ComponentChildren;
}

/** The figures of a round with a multiplier: pebbles × multiplier = score, against the target. */
export function ScorePlate({ store, scoring, foe, children }: Props): JSX.Element {
  const { round } = store.state;
  const { shown, pending } = useRises(store);
  const multiplier = scoring.multiplier - pending;
  const score = useCountUp(pending ? scoring.pebble * multiplier : round.score, {
    durationMs: 250,
  });
  return (
    <div class="score-plate">
      <StatsPlate>
        <DigsStat round={round} />
        <Stat
          kind="won"
          label={t("dig.stat.pebbles")}
          value={rounded(scoring.pebble)}
          icon={<PebbleIcon />}
        />
        <Multiplier
          {...scoring}
          multiplier={multiplier}
          hasFallen={(shown.at(-1)?.amount ?? 0) < 0}
        />
        <Target {...{ score, foe }} quota={round.quota} />
        {children}
      </StatsPlate>
      <p class="rises" aria-hidden="true">
        {shown.map((rise) => (
          <RiseChip key={rise.cause} {...rise} multiplier={multiplier} />
        ))}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {announce(store, scoring)}
      </p>
    </div>
  );
}

function Multiplier(props: MultiplierView & { hasFallen: boolean }): JSX.Element {
  const { multiplier, streak, streakLength, hasFallen } = props;
  const heat = HEAT_LEVELS.filter((least) => multiplier >= least).length;
  return (
    <div class={`stat multiplier heat-${heat}${hasFallen ? " fallen" : ""}`}>
      <dt class="beside-icon">{t("dig.stat.multiplier")}</dt>
      {/* A new key starts the animation again. */}
      <dd key={multiplier}>
        {t("dig.stat.times", { multiplier })}
        <span
          class="pips"
          role="img"
          aria-label={t("dig.stat.inARow", { finds: streak, needed: streakLength })}
        >
          {Array.from({ length: streakLength }, (_, pip) => (
            <i key={pip} class={pip < streak ? "lit" : undefined} />
          ))}
        </span>
      </dd>
    </div>
  );
}

function Target({ score, quota, foe }: { score: number; quota: number; foe?: Art }): JSX.Element {
  const progress = clamp01(score / Math.max(1, quota));
  if (foe && score < quota) {
    return (
      <Stat
        kind="health"
        label={t("dig.stat.health")}
        value={rounded(quota - score)}
        icon={<Picture key={score} art={foe} />}
        progress={1 - progress}
      />
    );
  }
  return (
    <Stat
      kind="target"
      label={t(score < quota ? "dig.stat.target" : "dig.stat.targetReached")}
      value={`${rounded(score)} / ${rounded(quota)}`}
      progress={progress}
    />
  );
}

function RiseChip({ cause, amount, tool, multiplier }: Rise & { multiplier: number }): JSX.Element {
  return (
    <span class={amount < 0 ? "rise fall" : "rise"}>
      {tool && <Picture art={toolPictures[tool]} />}
      {cause}
      <b>{amount < 0 ? t("dig.rise.fall", { multiplier }) : t("dig.rise.amount", { amount })}</b>
    </span>
  );
}

/** Tells a screen reader what the last move did to the multiplier and the score. */
function announce({ state }: AnyRoundStore, { multiplier }: MultiplierView): string {
  const { score, quota } = state.round;
  if (!state.events.some((event) => event.multiplier !== 0 || event.pebble > 0)) return "";
  const causes = risesOf(state).map(({ cause, amount }) =>
    amount < 0
      ? t("dig.rise.spoken.fall", { cause, multiplier })
      : t("dig.rise.spoken", { cause, amount }),
  );
  return [...causes, t("dig.rise.spoken.total", { multiplier, score, target: quota })].join(" ");
}
