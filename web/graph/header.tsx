import { CircleHelp, Route } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Header } from "../shell/header";
import type { AnyStore } from "../shell/store";
import { IconButton } from "../shell/ui/button";
import { HelpDialog } from "./panels/dialogs";
import { LevelMap } from "./puzzle/level-map";
import type { Store } from "./store";
import "./theme.css";

interface Props {
  store: AnyStore;
  campaign: Store;
  /** Whether the help is for a world with beacons. */
  isPuzzle: boolean;
  /** The mode's own button. */
  children?: ComponentChildren;
}

export function GraphHeader({ store, campaign, isPuzzle, children }: Props): JSX.Element {
  const [dialog, setDialog] = useState<"levels" | "help">();
  const close = (): void => setDialog(undefined);
  const levels = (): void => setDialog("levels");
  const help = (): void => setDialog("help");
  const logo = (
    <span class="graph-logo">
      Graph<span>Game</span>
    </span>
  );
  return (
    <Header store={store} logo={logo}>
      {children}
      <IconButton icon={Route} label="Levels" tip="Levels and modes" hotkey="L" onClick={levels} />
      <IconButton icon={CircleHelp} label="Help" hotkey="?" onClick={help} />
      {dialog === "levels" && <LevelMap campaign={campaign} onClose={close} />}
      {dialog === "help" && <HelpDialog isPuzzle={isPuzzle} onClose={close} />}
    </Header>
  );
}
