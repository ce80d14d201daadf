import type { ComponentChildren, JSX } from "preact";
import { Header } from "../shell/header";
import type { AnyStore } from "../shell/store";
import { ModesButton } from "../shell/ui/modes-button";
import { Help } from "./panels/dialogs";
import { Records } from "./panels/records";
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
  share?: JSX.Element | false;
  /** The mode's own button. */
  children?: ComponentChildren;
}

export function GraphHeader({ store, campaign, isPuzzle, share, children }: Props): JSX.Element {
  const logo = (
    <span class="graph-logo">
      Graph<span>Game</span>
    </span>
  );
  return (
    <Header store={store} logo={logo}>
      {children}
      <Help isPuzzle={isPuzzle} />
      <ModesButton records={<Records campaign={campaign} />} share={share}>
        <LevelMap campaign={campaign} />
      </ModesButton>
    </Header>
  );
}
