import { CalendarDays, ChartLine, Layers, Share2, Swords } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { hasChallenges, showChallenge } from "./challenge/opener";
import { t } from "./messages";
import { route } from "./route";
import { SetAsideDialog } from "./set-aside";
import type { AnyStore } from "./store";
import { openToday } from "./today/opener";
import { Button, IconButton } from "./ui/button";
import { Dialog, useClose } from "./ui/dialog";
import { SoundButton } from "./ui/sound-button";

interface Props {
  store: AnyStore | undefined;
  onShare: (() => void) | undefined;
}

/** The dialog of the header's Menu button: a game's modes, and what every game has. */
export function GameMenu({ store, onShare, children }: RenderableProps<Props>): JSX.Element {
  const close = useClose();
  const [showsAside, setShowsAside] = useState(false);
  const { game } = route.value;
  if (store && showsAside) return <SetAsideDialog store={store} />;

  const showToday = (): void => {
    close();
    openToday();
  };
  const showProgress = (): void => {
    close();
    location.assign(`#/progress/${game.id}`);
  };
  const footer = (
    <div class="toolbar">
      <IconButton icon={CalendarDays} label={t("shell.today")} onClick={showToday} />
      <IconButton icon={ChartLine} label={t("shell.progress")} onClick={showProgress} />
      {onShare && <IconButton icon={Share2} label={t("shell.share")} onClick={onShare} />}
      <SoundButton />
    </div>
  );
  return (
    <Dialog title={t(game.name)} footer={footer}>
      {store && store.now.value.aside.length > 0 && (
        <Button icon={Layers} onClick={() => setShowsAside(true)}>
          {t("shell.aside.title")}
        </Button>
      )}
      {hasChallenges(store) && store.core.call("getChallenges", {}).length > 0 && (
        <Button
          icon={Swords}
          onClick={() => {
            close();
            showChallenge(store, {});
          }}
        >
          {t("challenge.list.title")}
        </Button>
      )}
      {children}
    </Dialog>
  );
}
