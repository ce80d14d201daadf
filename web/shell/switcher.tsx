import { Archive, MonitorDown } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "./core";
import { type Game, games } from "./games";
import { notify } from "./notices";
import { install } from "./offline";
import { route } from "./route";
import { Button } from "./ui/button";
import "./switcher.css";
import { Dialog } from "./ui/dialog";

/** Each game's icon, as paths and their fills on a 32-unit square. */
const icons: Record<string, [path: string, fill: string][]> = {
  spill: [
    ["M0 0h32v32H0z", "#1d1440"],
    ["M2 2h28v8H20v10H10v10H2z", "#ff3b5c"],
    ["M22 12h8v8h-8z", "#ffd21f"],
    ["M12 22h8v8h-8z", "#1fa2ff"],
    ["M22 22h8v8h-8z", "#2fd566"],
  ],
  dig: [
    ["M0 0h32v9H0z", "#6fb545"],
    ["M0 9h32v11H0z", "#9a6238"],
    ["M0 20h32v12H0z", "#5d5566"],
    ["M11 0h10v17l-5 3-5-3z", "#33220f"],
    ["m16 21 4.5 4.5L16 30l-4.5-4.5z", "#8af5f0"],
  ],
  workshop: [
    ["M0 0h32v32H0z", "#3a2616"],
    ["m10 9 2 2-5 5 5 5-2 2-7-7zM22 9l7 7-7 7-2-2 5-5-5-5z", "#f6e7c8"],
    ["M12.5 16a3.5 3 0 1 0 7 0 3.5 3 0 0 0-7 0", "#ffc53d"],
  ],
  graph: [
    ["M0 0h32v32H0z", "#eef0e2"],
    ["m7 23 8-15 11 12-1.2 1.2-9.4-10.4L8.5 24z", "#7d8591"],
    ["M4 23a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 9a4 4 0 1 0 8 0 4 4 0 0 0-8 0", "#2f6fe0"],
    ["M21 21a4 4 0 1 0 8 0 4 4 0 0 0-8 0", "#35a853"],
  ],
};

export function Switcher({ onClose }: { onClose: () => void }): JSX.Element {
  const [saves, setSaves] = useState<JSX.Element>();
  const openSaves = async (): Promise<void> => {
    try {
      const { SavesDialog, startSavesCore } = await import("./backup/dialog");
      setSaves(<SavesDialog core={await startSavesCore()} onClose={onClose} />);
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
      <Button icon={Archive} onClick={openSaves}>
        Your saves
      </Button>
    </>
  );
  if (saves) return saves;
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
        {icons[game.id]?.map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
      </svg>
      <strong>{game.name}</strong>
      <span class="switcher-summary">{game.summary}</span>
    </a>
  );
}
