import camera from "@pictures/camera-with-flash";
import paintbrush from "@pictures/paintbrush";
import puzzlePiece from "@pictures/puzzle-piece";
import type { JSX } from "preact";
import { GameIcon } from "../../shell/game-icon";
import { t } from "../../shell/messages";
import { route } from "../../shell/route";
import { preferences } from "../../shell/storage/preferences";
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
  const { rungs } = game.now.value.ladder;
  const solved = rungs.filter(({ medal }) => medal !== "none").length;
  const link = (place: Exclude<SpillScreenName, "daily" | "puzzles">) => ({
    name: t(`spill.mode.${place}`),
    summary: t(`spill.mode.${place}.summary`),
    path: pathOf(place),
    isCurrent: place === current,
  });
  return (
    <ModeList>
      <ModeLink {...link("free")} icon={<GameIcon game={route.value.game} />} isMain />
      <ModeLink
        {...link("ladder")}
        icon={<Picture art={puzzlePiece} />}
        tags={solved > 0 ? [t("spill.path.solved", { solved, total: rungs.length })] : []}
      />
      <ModeLink
        {...link("solve")}
        icon={<Picture art={camera} />}
        onClick={preferences.value.isSolving ? undefined : chooseScreenshot}
      />
      <ModeLink {...link("editor")} icon={<Picture art={paintbrush} />} />
    </ModeList>
  );
}
