import camera from "@pictures/camera-with-flash";
import swords from "@pictures/crossed-swords";
import paintbrush from "@pictures/paintbrush";
import puzzlePiece from "@pictures/puzzle-piece";
import calendar from "@pictures/tear-off-calendar";
import { Brush, RotateCcw } from "lucide-preact";
import type { ComponentProps, JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { GameIcon } from "../../shell/game-icon";
import { t } from "../../shell/messages";
import { route } from "../../shell/route";
import { preferences } from "../../shell/storage/preferences";
import { Button } from "../../shell/ui/button";
import { useClose } from "../../shell/ui/dialog";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import { chooseScreenshot } from "../solver/incoming-file";
import type { Store } from "../store";
import { pathOf, type SpillScreenName } from "./paths";

export interface ModesProps {
  /** The main game's store, which has the ladder. */
  game: Store;
  current: SpillScreenName;
}

export function Modes({ game, current }: ModesProps): JSX.Element {
  const { rungs, next } = game.now.value.ladder;
  const solved = rungs.filter(({ medal }) => medal !== "none").length;
  const link = (
    place: Exclude<SpillScreenName, "puzzles">,
  ): Omit<ComponentProps<typeof ModeLink>, "icon"> => ({
    name: t(`spill.mode.${place}`),
    summary: t(`spill.mode.${place}.summary`),
    path: pathOf(place),
    isCurrent: place === current,
  });
  const openFreePlay = (): void => {
    game.send("openFreePlay", {}, { quiet: true });
    const { game: free, intro } = game.now.peek();
    if (free.status !== "playing" && !intro) game.send("dealBoard", { seed: randomSeed() });
  };
  return (
    <>
      {current === game.now.value.mode && <BoardActions game={game} />}
      <ModeList>
        <ModeLink
          {...link("free")}
          icon={<GameIcon game={route.value.game} />}
          isMain
          onClick={openFreePlay}
        />
        <ModeLink {...link("daily")} icon={<Picture art={calendar} />} />
        <ModeLink
          {...link("ladder")}
          path={pathOf(next === null || current === "puzzles" ? "puzzles" : "ladder")}
          isCurrent={current === "ladder" || current === "puzzles"}
          icon={<Picture art={puzzlePiece} />}
          tags={solved > 0 ? [t("spill.path.solved", { solved, total: rungs.length })] : []}
        />
        <ModeLink {...link("duel")} icon={<Picture art={swords} />} />
        <ModeLink
          {...link("solve")}
          icon={<Picture art={camera} />}
          onClick={preferences.value.isSolving ? undefined : chooseScreenshot}
        />
        <ModeLink {...link("editor")} icon={<Picture art={paintbrush} />} />
      </ModeList>
    </>
  );
}

/** What can be done with the board in play, apart from what a phone's screen has room for. */
function BoardActions({ game: store }: { game: Store }): JSX.Element {
  const close = useClose();
  const { game, intro } = store.now.value;
  const retry = (): void => {
    close();
    store.send("retry", {});
  };
  const edit = (): void => {
    close();
    location.assign(`#/${pathOf("editor")}?${game.link}`);
  };
  return (
    <div class="button-row">
      {game.moves > 0 && (
        <Button icon={RotateCcw} onClick={retry}>
          {t("spill.retry.menu")}
        </Button>
      )}
      {game.cells && !intro && (
        <Button icon={Brush} onClick={edit}>
          {t("spill.edit")}
        </Button>
      )}
    </div>
  );
}
