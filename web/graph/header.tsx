import { Route } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Header } from "../shell/header";
import type { AnyStore } from "../shell/store";
import { DialogButton } from "../shell/ui/dialog";
import { Help } from "./panels/dialogs";
import { LevelMap } from "./puzzle/level-map";
import type { Store } from "./store";
import "./theme.css";

/** What each of the screens is given. */
export interface ScreenProps<Own = Store> {
  store: Own;
  campaign: Store;
}

interface Props extends ScreenProps<AnyStore> {
  /** Whether the help is for a world with beacons. */
  isPuzzle: boolean;
  /** The mode's own button. */
  children?: ComponentChildren;
}

export function GraphHeader({ store, campaign, isPuzzle, children }: Props): JSX.Element {
  const logo = (
    <span class="graph-logo">
      Graph<span>Game</span>
    </span>
  );
  return (
    <Header store={store} logo={logo}>
      {children}
      <DialogButton icon={Route} label="Levels" tip="Levels and modes" hotkey="L">
        <LevelMap campaign={campaign} />
      </DialogButton>
      <Help isPuzzle={isPuzzle} />
    </Header>
  );
}
