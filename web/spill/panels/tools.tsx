import { History, Lightbulb, RotateCcw, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Button, IconButton } from "../../shell/ui/button";
import { Redo, Undo } from "../../shell/ui/undo-redo";
import { canZoom, isZoomed, toggleZoom } from "../board/zoom";
import type { Store } from "../store";
import { Help } from "./help";
import "./tools.css";

interface Props {
  store: Store;
}

/** The toolbar during play. A phone shows three buttons, and a wide screen two more. */
export function Tools({ store }: Props): JSX.Element {
  const snapshot = store.now.value;
  const { tiles, mode, aside, canUndo, canRedo } = snapshot;
  const offersLastGame = mode === "free" && aside.length > 0 && !canUndo && !canRedo;
  const zoomed = isZoomed(snapshot);
  return (
    <div class="tools">
      {offersLastGame ? (
        <IconButton
          icon={History}
          label={t("spill.lastGame")}
          tip={t("spill.lastGame.tip")}
          onClick={() => store.send("resume", { index: 0 })}
        />
      ) : (
        <Undo store={store} flashes />
      )}
      <div class="if-wide">
        <Redo store={store} flashes />
        <RetryButton store={store} />
      </div>
      <IconButton
        icon={Lightbulb}
        label={t("spill.hint")}
        tip={t("spill.hint.tip")}
        hotkey="H"
        onClick={() => store.send("askHint", {})}
      />
      {canZoom(tiles) && (
        <IconButton
          icon={zoomed ? ZoomOut : ZoomIn}
          label={t(zoomed ? "spill.zoomOut" : "spill.zoomIn")}
          keys={["+", "=", "-"]}
          onClick={toggleZoom}
        />
      )}
      <div class={canZoom(tiles) ? "if-wide" : "always"}>
        <Help />
      </div>
    </div>
  );
}

export function RetryButton({ store }: Props): JSX.Element {
  return (
    <IconButton
      icon={RotateCcw}
      label={t("spill.retry")}
      tip={t("spill.retry.tip")}
      hotkey="R"
      disabled={store.now.value.game.moves === 0}
      onClick={() => store.send("retry", {})}
    />
  );
}

/** The toolbar of the introductory boards. After a win it points out the other games. */
export function IntroTools({ store }: Props): JSX.Element {
  return (
    <div class="tools intro-tools">
      {store.now.value.game.status === "won" ? (
        <a class="button" href="#/home">
          {t("spill.intro.home")}
        </a>
      ) : (
        <Button onClick={() => store.send("skipIntro", {})}>{t("spill.intro.skip")}</Button>
      )}
    </div>
  );
}
