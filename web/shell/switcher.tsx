import { Archive, Layers, MonitorDown } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AsideDialog } from "./aside";
import { messageOf } from "./core";
import { notify } from "./notices";
import { install } from "./offline";
import { type Game, games, route } from "./route";
import type { AnyStore } from "./store";
import { Button } from "./ui/button";
import "./switcher.css";
import { Dialog } from "./ui/dialog";

interface Props {
  store: AnyStore | undefined;
  onClose: () => void;
}

export function Switcher({ store, onClose }: Props): JSX.Element {
  const [next, setNext] = useState<JSX.Element>();
  const openSaves = async (): Promise<void> => {
    try {
      const { SavesDialog, startSavesCore } = await import("./backup/dialog");
      setNext(<SavesDialog core={await startSavesCore()} onClose={onClose} />);
    } catch (error) {
      notify(`That could not start. Check your connection. (${messageOf(error)})`);
      onClose();
    }
  };
  const footer = (
    <>
      {install.value && (
        <Button icon={MonitorDown} onClick={install.value}>
          Install
        </Button>
      )}
      {store && store.now.value.aside.length > 0 && (
        <Button
          icon={Layers}
          onClick={() => setNext(<AsideDialog store={store} onClose={onClose} />)}
        >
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
    <Dialog title="Games" onClose={onClose} footer={footer}>
      <nav class="switcher" aria-label="Games">
        {games.map((game) => (
          <Entry key={game.id} game={game} onPick={onClose} />
        ))}
      </nav>
    </Dialog>
  );
}

function Entry({ game, onPick }: { game: Game; onPick: () => void }): JSX.Element {
  const current = game === route.value.game;
  return (
    <a href={`#/${game.id}`} aria-current={current ? "page" : undefined} onClick={onPick}>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        {game.icon.map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
      </svg>
      <strong>{game.name}</strong>
      <span class="switcher-summary">{game.summary}</span>
    </a>
  );
}
