import type { PuzzleView } from "@core/puzzles";
import { ArrowRight, Lightbulb, RotateCcw, SkipForward, Tags } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { notify } from "../../shell/notices";
import { useLink } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import { BoardDescription } from "../board/description";
import { StaticBoard } from "../board/static-board";
import { Layout } from "../layout";
import { MistakeBoards } from "../panels/lesson";
import { lessonText } from "../panels/lesson-text";
import { TwoLineMessage } from "../panels/message";
import { ColorButtons } from "../panels/palette";
import { type Paint, paintsFor } from "../schemes";
import { playSound } from "../sounds";
import type { Store } from "../store";
import { Tiles } from "../tiles";
import "./puzzles.css";
import type { PuzzleStore } from "./store";
import { practise, ThemeDialog, themes } from "./themes";

export function PuzzleScreen({ store, game }: { store: PuzzleStore; game: Store }): JSX.Element {
  const { puzzle, theme, data } = store.now.value;
  const { look } = game.now.value;
  const paints = paintsFor(look, puzzle?.colors ?? 6, 0);
  useLayoutEffect(() => {
    store.send(
      "addMistakes",
      { slips: game.core.call("getMistakePositions", {}) },
      { quiet: true },
    );
    return store.onEvent((event, { puzzle: now }) =>
      playSound(event, now ? now.found / now.wanted : 0),
    );
  }, [store, game]);

  useLink("spill/puzzles", { openLink: (query) => practise(store, query) });

  const next = (): void => void store.send("nextPuzzle", { theme });
  const pick = (color: number): void => void store.send("pick", { color });
  const offerHint = (): void => {
    const run = (): void => void store.send("askHint", {});
    if (puzzle?.change !== null) run();
    else
      notify("A hint counts as a miss, and costs rating.", { action: { label: "Show it", run } });
  };
  const isOpen = puzzle !== null && !puzzle.lesson && puzzle.found < puzzle.wanted;
  const tiles = puzzle && new Tiles(puzzle.board, data);
  const { symbols } = look;
  const aspect = tiles ? tiles.width / tiles.height : 1;
  return (
    <Layout
      current="puzzles"
      tint={paints[puzzle?.color ?? 0]}
      {...{ store, game, paints, aspect }}
    >
      <main class="spill-table puzzles">
        <Ratings store={store} />
        <div class="coach" role="status">
          {puzzle ? (
            <CoachText puzzle={puzzle} paints={paints} />
          ) : (
            <span class="loading">Finding a puzzle…</span>
          )}
        </div>
        {puzzle?.lesson && (
          <MistakeBoards lesson={puzzle.lesson} size={puzzle.board} {...{ paints, symbols }} />
        )}
        {tiles && !puzzle.lesson && (
          <>
            <StaticBoard
              label={`Board, ${tiles.width} by ${tiles.height}`}
              display={{ tiles, paints, symbols, hint: puzzle.hint ?? undefined }}
              onTouch={(cell, continues) => continues || pick(tiles.color(cell))}
            />
            <BoardDescription tiles={tiles} paints={paints} />
          </>
        )}
        <div class="deck">
          {isOpen && (
            <ColorButtons
              current={puzzle.color}
              hint={puzzle.hint ?? undefined}
              onPick={pick}
              {...{ paints, symbols }}
            />
          )}
          {puzzle && !isOpen && (
            <div class="result-actions">
              {puzzle.lesson && (
                <Button
                  icon={RotateCcw}
                  keys={["r"]}
                  onClick={() => store.send("undoWrongMove", {})}
                >
                  Try again
                </Button>
              )}
              <Button primary icon={ArrowRight} onClick={next}>
                Next puzzle
              </Button>
            </div>
          )}
        </div>
        <div class="tools">
          <IconButton
            icon={Lightbulb}
            label="Hint"
            tip="Show the best move. The puzzle then counts as missed"
            hotkey="H"
            disabled={!isOpen}
            onClick={offerHint}
          />
          <DialogButton icon={Tags} label="Theme" hotkey="O">
            <ThemeDialog store={store} />
          </DialogButton>
          <IconButton
            icon={SkipForward}
            label="Skip"
            hotkey="N"
            disabled={!isOpen}
            onClick={next}
          />
        </div>
      </main>
    </Layout>
  );
}

/**
 * Shows the player's rating and totals. The puzzle's rating is hidden until its result, as it would
 * be a clue.
 */
function Ratings({ store }: { store: PuzzleStore }): JSX.Element {
  const { rating, totals, puzzle } = store.now.value;
  const change = puzzle?.change ?? null;
  return (
    <section class="plate scoreboard" aria-label="Score">
      <p class="stat">
        <strong>
          {totals.won} of {totals.played}
        </strong>{" "}
        <span>solved</span>
      </p>
      <p class="stat counter" data-testid="rating">
        <strong key={rating}>{rating}</strong>{" "}
        <span>
          your rating{change !== null && ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`}
        </span>
      </p>
      <p class="stat">
        <strong>{change === null ? "?" : puzzle?.rating}</strong> <span>this puzzle</span>
      </p>
    </section>
  );
}

function CoachText({ puzzle, paints }: { puzzle: PuzzleView; paints: Paint[] }): JSX.Element {
  const { lesson, found, wanted, par, theme, isOwn, hint, change } = puzzle;
  const lines = (first: string, second: string): JSX.Element => (
    <TwoLineMessage first={first}>{second}</TwoLineMessage>
  );
  if (lesson) return lines("That loses a step", lessonText(lesson, paints));
  if (found === wanted)
    return lines(
      (change ?? 0) < 0 ? "That’s the way" : "Solved!",
      isOwn ? "That was your own slip, put right." : themes[theme].join(": "),
    );
  if (hint !== null)
    return lines(`Best move: ${paints[hint]?.name}`, "This puzzle counts as missed.");
  if (found > 0) return lines("Right!", `Find ${countOf(wanted - found, "more best move")}.`);
  return lines(
    `Find the best ${wanted > 1 ? `${wanted} moves` : "move"}`,
    `${isOwn ? "You slipped here in a game" : "The biggest grab is a trap"}. The board can be flooded in ${par}.`,
  );
}
