import type { GameView, IntroView } from "@core/spill";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { friendsScore } from "../../shell/today/link";
import { movesShown } from "../board/transitions";
import type { Store } from "../store";
import "./scoreboard.css";

const FEW_MOVES = 3;
const UNKNOWN = "…";

export function Scoreboard({ store }: { store: Store }): JSX.Element {
  const { game, tiles, mode, daily, intro, challenge } = store.now.value;
  if (intro) return <IntroProgress intro={intro} game={game} />;
  const dailyScore = mode === "daily" && daily ? friendsScore("spill", daily) : undefined;
  const rival = challenge?.rival?.score.isWon ? challenge.rival : undefined;
  const toBeat = rival?.score.value ?? dailyScore;
  const percent = Math.floor((100 * game.owned) / tiles.size);
  // Beside a falling number of moves left, the best possible total would read as a game already lost.
  const showsMovesMade = game.status === "playing" && game.moves > 0 && game.movesLeft !== null;
  return (
    <section class="plate scoreboard" aria-label={t("spill.score")}>
      <div class={showsMovesMade ? "visually-hidden" : undefined}>
        <BestPossible par={game.par} atMost={store.bestSoFar?.value?.moves.length} />
      </div>
      {showsMovesMade && (
        <Stat value={game.moves} label={t("spill.score.made", { moves: game.moves })} />
      )}
      <MoveCounter game={game} />
      {toBeat === undefined ? (
        <Stat
          name="flooded"
          value={t("spill.score.percent", { percent })}
          label={t("spill.score.flooded")}
        />
      ) : (
        <Stat
          name="to-beat"
          value={toBeat}
          label={
            rival ? t("spill.score.challenge", { isBest: rival.isBest }) : t("spill.score.toBeat")
          }
        />
      )}
    </section>
  );
}

interface StatProps {
  value: string | number;
  label: string;
  /** The main number is a counter, which is red when it runs low. */
  kind?: "counter" | "counter low";
  /** Identifies it in tests. */
  name?: string;
}

export function Stat({ value, label, kind, name }: StatProps): JSX.Element {
  return (
    <p class={`stat ${kind ?? ""}`} data-testid={name}>
      <strong key={value}>{value}</strong> <span>{label}</span>
    </p>
  );
}

/** A dot for each introductory board, and the moves left once there is a limit. */
function IntroProgress({ intro, game }: { intro: IntroView; game: GameView }): JSX.Element {
  const label = t("spill.intro.progress", { number: intro.index + 1, total: intro.boards });
  return (
    <section class="scoreboard intro" aria-label={t("spill.score")}>
      <div class="intro-dots" role="img" aria-label={label}>
        {Array.from({ length: intro.boards }, (_, index) => (
          <span key={index} class={index <= intro.index ? "reached" : undefined} />
        ))}
      </div>
      {game.limit !== null && <MoveCounter game={game} />}
    </section>
  );
}

function BestPossible({ par, atMost }: Pick<GameView, "par"> & { atMost?: number }): JSX.Element {
  if (!par) return <Stat name="par" value={atMost ?? UNKNOWN} label={t("spill.score.solving")} />;
  const label = t(par.proven ? "spill.score.best" : "spill.score.bestKnown");
  return <Stat name="par" value={par.moves} label={label} />;
}

/** Shows the moves left, or else the moves made or the moves over the limit. */
function MoveCounter({ game }: { game: GameView }): JSX.Element {
  const { movesLeft, movesOver, status, options } = game;
  const moves = movesShown(game);
  const counter = (value: string | number, label: string, isLow = false): JSX.Element => (
    <Stat name="counter" kind={isLow ? "counter low" : "counter"} {...{ value, label }} />
  );
  if (game.review || game.solution) return counter(moves, t("spill.score.made", { moves }));
  if (movesOver) return counter(`+${movesOver}`, t("spill.score.over"), true);
  if (movesLeft !== null) {
    const isLow = movesLeft <= FEW_MOVES && status !== "won";
    return counter(movesLeft, t("spill.score.left", { moves: movesLeft }), isLow);
  }
  const awaitsLimit = options.level !== "zen" && moves === 0;
  return awaitsLimit
    ? counter(UNKNOWN, t("spill.score.left", { moves }))
    : counter(moves, t("spill.score.made", { moves }));
}
