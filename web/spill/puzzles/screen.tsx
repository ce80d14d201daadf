import { ArrowRight, Lightbulb, RotateCcw, SkipForward, Tags } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ChallengeButton } from "../../shell/challenge/opener";
import { t } from "../../shell/messages";
import { useLink } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { BoardDescription } from "../board/description";
import { StaticBoard } from "../board/static-board";
import { Layout } from "../layout";
import { PuzzlePathButton } from "../modes/puzzle-path-button";
import { ColorButtons } from "../panels/palette";
import { paintsFor } from "../schemes";
import { playSound } from "../sounds";
import type { Store } from "../store";
import { Tiles } from "../tiles";
import { HintDialog } from "./hint-dialog";
import { MistakeBoards } from "./mistake-boards";
import type { PuzzleStore } from "./store";
import { PuzzleText, Ratings } from "./text";
import { practise, ThemeDialog } from "./themes";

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
  const askHint = (): void => void store.send("askHint", {});
  const [confirmHint, hintDialog] = useDialog(<HintDialog onAccept={askHint} />);
  const isHintFree = puzzle?.change !== null || puzzle.isOwn;
  const isOpen = puzzle !== null && !puzzle.lesson && puzzle.found < puzzle.wanted;
  const tiles = puzzle && new Tiles(puzzle.board, data);
  const { symbols } = look;
  const aspect = tiles ? tiles.width / tiles.height : 1;
  return (
    <Layout
      current="puzzles"
      caption={t("spill.caption.rated")}
      buttons={<PuzzlePathButton store={game} />}
      tint={paints[puzzle?.color ?? 0]}
      {...{ store, game, paints, aspect }}
    >
      <main class="spill-table">
        <Ratings store={store} />
        <div class="coach" role="status">
          {puzzle ? (
            <PuzzleText puzzle={puzzle} paints={paints} />
          ) : (
            <span class="loading">{t("spill.puzzle.finding")}</span>
          )}
        </div>
        {puzzle?.lesson && (
          <MistakeBoards lesson={puzzle.lesson} size={puzzle.board} {...{ paints, symbols }} />
        )}
        {tiles && !puzzle.lesson && (
          <>
            <StaticBoard
              label={t("spill.board.plainLabel", { width: tiles.width, height: tiles.height })}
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
              {puzzle.lesson ? (
                <Button
                  primary
                  icon={RotateCcw}
                  keys={["r"]}
                  onClick={() => store.send("undoWrongMove", {})}
                >
                  {t("spill.next.retry")}
                </Button>
              ) : (
                <Button primary icon={ArrowRight} onClick={next}>
                  {t("spill.next.puzzle")}
                </Button>
              )}
            </div>
          )}
        </div>
        <div class="tools">
          <IconButton
            icon={Lightbulb}
            label={t("spill.hint")}
            tip={t("spill.hint.tip")}
            hotkey="H"
            disabled={!isOpen}
            onClick={isHintFree ? askHint : confirmHint}
          />
          <DialogButton icon={Tags} label={t("spill.puzzle.theme")} hotkey="O">
            <ThemeDialog store={store} />
          </DialogButton>
          {puzzle && puzzle.found === puzzle.wanted ? (
            <ChallengeButton store={game} getGame={() => store.core.call("getFinishedGame", {})} />
          ) : (
            <IconButton
              icon={SkipForward}
              label={t("spill.puzzle.skip")}
              hotkey="N"
              disabled={!puzzle}
              onClick={next}
            />
          )}
        </div>
      </main>
      {hintDialog}
    </Layout>
  );
}
