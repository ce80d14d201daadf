import type { ComponentChildren, JSX } from "preact";
import { Header } from "../../shell/header";
import type { AnyStore } from "../../shell/store";
import { ModesButton } from "../../shell/ui/modes-button";
import { Help } from "./help";
import { ModesDialog } from "./modes-dialog";
import "./theme.css";

interface Props {
  store: AnyStore;
  /** The mode's own button in the header. */
  button: JSX.Element;
  /** Whether the help should explain beacons instead of Classic. */
  isPuzzle?: boolean;
  /** The dialog that shares what is on screen. */
  share?: JSX.Element | false;
  children: ComponentChildren;
}

/** The header and the theme that every GraphGame screen has. */
export function GraphScreen(props: Props): JSX.Element {
  const { store, button, isPuzzle = false, share, children } = props;
  const logo = (
    <span class="graph-logo">
      Graph<span>Game</span>
    </span>
  );
  return (
    <div class="screen graph">
      <Header store={store} logo={logo}>
        {button}
        <Help isPuzzle={isPuzzle} />
        <ModesButton share={share}>
          <ModesDialog />
        </ModesButton>
      </Header>
      {children}
    </div>
  );
}
