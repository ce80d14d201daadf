import type { GameView, View } from "@core/spill";
import { ArrowLeft, BadgeCheck, Brush } from "lucide-preact";
import type { JSX } from "preact";
import { dailyTitle, friendsScore } from "../../shell/today/link";
import { countOf } from "../../shell/words";
import { movesShown } from "../board/transitions";
import { pathOf } from "../modes/paths";
import { difficulties } from "../options/difficulties";
import type { Store } from "../store";
import "./scoreboard.css";

const FEW_MOVES = 3;

export function Scoreboard({ store, onAside }: { store: Store; onAside: () => void }): JSX.Element {
  const { game, tiles, aside, mode, daily } = store.now.value;
  const goBack = (): void => void store.send("resume", { index: 0 });
  const { width, height } = game.options;
  const toBeat = mode === "daily" && daily ? friendsScore("spill", daily) : undefined;
  return (
    <section class="plate scoreboard" aria-label="Score">
      <Par par={game.par} atMost={store.bestSoFar?.value?.moves.length} />
      {game.review || game.solution ? <StepCounter game={game} /> : <MoveCounter game={game} />}
      <p class="stat" data-testid="flooded">
        <strong>{Math.floor((100 * game.owned) / tiles.size)}%</strong> <span>flooded</span>
      </p>
      <MoveProgressBar game={game} />
      <p class="caption">
        {titleOf(store.now.value)} ·{" "}
        {toBeat === undefined ? (
          `${width}×${height}`
        ) : (
          <strong>To beat: {countOf(toBeat, "move")}</strong>
        )}
        {game.cells && (
          <a href={`#/${pathOf("editor")}?${game.link}`}>
            <Brush size="1.1em" aria-hidden /> Edit
          </a>
        )}
        {mode === "free" && aside.length > 0 && (
          <button type="button" onClick={aside.length > 1 ? onAside : goBack}>
            <ArrowLeft size="1.1em" aria-hidden />{" "}
            {aside.length > 1 ? `${aside.length} set aside` : "Back to my game"}
          </button>
        )}
      </p>
    </section>
  );
}

function titleOf({ mode, game, daily, ladder }: View): string {
  const slips = game.review?.verdicts.filter((verdict) => verdict === "lost").length;
  if (slips !== undefined) return `Review: ${countOf(slips, "slip")}`;
  if (mode === "daily" && daily) return dailyTitle(daily);
  if (mode === "ladder") return `Rung ${ladder.rung + 1} of ${ladder.rungs.length}`;
  return game.cells ? "Your board" : difficulties[game.options.level].name;
}

function Par({ par, atMost }: Pick<GameView, "par"> & { atMost?: number }): JSX.Element {
  const standing = par?.proven ? "proven" : "best known";
  return (
    <p class="stat" data-testid="par">
      <strong>Par {par?.moves ?? (atMost ? `≤ ${atMost}` : "…")}</strong>{" "}
      <span>
        {par?.proven && <BadgeCheck size="1.1em" aria-hidden />}
        {par ? standing : "solving"}
      </span>
    </p>
  );
}

/** Shows how many moves of the solution or the review have been played. */
function StepCounter({ game }: { game: GameView }): JSX.Element {
  return (
    <p class="stat counter" data-testid="counter">
      <strong>{movesShown(game)}</strong>{" "}
      <span>{movesShown(game) === 1 ? "move" : "moves"} made</span>
    </p>
  );
}

/** Shows the moves left, or the moves made if there is no limit or it is not known yet. */
function MoveCounter({ game }: { game: GameView }): JSX.Element {
  const { moves, movesLeft, status, options } = game;
  const count = movesLeft ?? moves;
  const pending = movesLeft === null && options.level !== "zen" && moves === 0;
  const low = movesLeft !== null && movesLeft <= FEW_MOVES && status !== "won";
  return (
    <p class={low ? "stat counter low" : "stat counter"} data-testid="counter">
      <strong key={count}>{pending ? "…" : count}</strong>{" "}
      <span>
        {count === 1 ? "move" : "moves"} {movesLeft !== null || pending ? "left" : "made"}
      </span>
    </p>
  );
}

/** A progress bar of the moves made, with a marker at par and the limit at its end. */
function MoveProgressBar({ game }: { game: GameView }): JSX.Element {
  const { par, limit } = game;
  const moves = movesShown(game);
  const length = Math.max(limit ?? 1.5 * (par?.moves ?? 100), moves);
  const along = (count: number): string => `${Math.min(100, (100 * count) / length)}%`;
  return (
    <div class="track" aria-hidden="true">
      <div class="track-used" style={{ width: along(moves) }} />
      {par && (
        <div class="track-par" style={{ left: along(par.moves) }}>
          par
        </div>
      )}
    </div>
  );
}
