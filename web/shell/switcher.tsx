import { Archive, ChartLine, Layers, MonitorDown, QrCode } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "./messages";
import { notify } from "./notices";
import { install } from "./offline";
import { type GameEntry, games, route } from "./route";
import { SetAsideDialog } from "./set-aside";
import type { AnyStore } from "./store";
import { Button } from "./ui/button";
import { Dialog, useClose } from "./ui/dialog";
import { ModeLink } from "./ui/modes";
import { MuteButton } from "./ui/mute-button";

export function GameSwitcher({ store }: { store: AnyStore | undefined }): JSX.Element {
  const close = useClose();
  const [next, setNext] = useState<JSX.Element>();
  const openSaves = async (): Promise<void> => {
    try {
      const { SavesDialog, startSavesCore } = await import("./backup/dialog");
      setNext(<SavesDialog core={await startSavesCore()} />);
    } catch (error) {
      notify(`That could not start. Check your connection. (${messageOf(error)})`);
      close();
    }
  };
  const go = (path: string): void => {
    close();
    location.assign(`#/${path}`);
  };
  const footer = (
    <>
      <MuteButton />
      {install.value && (
        <Button icon={MonitorDown} onClick={install.value}>
          Install
        </Button>
      )}
      {store && store.now.value.aside.length > 0 && (
        <Button icon={Layers} onClick={() => setNext(<SetAsideDialog store={store} />)}>
          Set aside
        </Button>
      )}
      <Button icon={Archive} onClick={openSaves}>
        Your saves
      </Button>
    </>
  );
  if (next) return next;
  return (
    <Dialog title="Gridbox" footer={footer}>
      <nav class="switcher" aria-label="Games">
        {games.map((game) => (
          <ModeLink
            key={game.id}
            icon={<GameIcon game={game} />}
            name={game.name}
            summary={game.summary}
            path={game.id}
            isCurrent={game === route.value.game}
          />
        ))}
      </nav>
      <div class="button-row">
        <Button icon={ChartLine} onClick={() => go("progress")}>
          Progress
        </Button>
        <Button icon={QrCode} onClick={() => go("progress?device")}>
          Another device
        </Button>
      </div>
    </Dialog>
  );
}

export function GameIcon({ game }: { game: GameEntry }): JSX.Element {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true">
      {game.icon.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
