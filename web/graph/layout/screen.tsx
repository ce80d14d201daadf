import type { ComponentChildren, JSX } from "preact";
import { Header } from "../../shell/header";
import type { AnyStore } from "../../shell/store";
import { HelpButton } from "../../shell/ui/help";
import { Modes } from "./modes";
import "./theme.css";

interface Props {
  store: AnyStore;
  /** The name of the level or the mode. */
  caption: string;
  /** The mode's `HelpDialog`. */
  help: JSX.Element;
  /** The mode's own button in the header. */
  button: JSX.Element;
  /** The dialog that shares what is on screen. */
  share?: JSX.Element | false;
  /** Whether it has the dark theme of the landscape. */
  isDusk?: boolean;
  children: ComponentChildren;
}

/** The header and the theme that every GraphGame screen has. */
export function GraphScreen({ help, button, isDusk, children, ...header }: Props): JSX.Element {
  return (
    <div class={isDusk ? "screen graph dusk" : "screen graph"}>
      <Header {...header} modes={<Modes />}>
        <HelpButton>{help}</HelpButton>
        {button}
      </Header>
      {children}
    </div>
  );
}
