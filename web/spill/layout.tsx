import type { JSX, RenderableProps } from "preact";
import { Header } from "../shell/header";
import type { AnyStore } from "../shell/store";
import { Modes, type ModesProps } from "./modes/dialog";
import type { Paint } from "./schemes";

interface Props extends ModesProps {
  /** The store whose set-aside work the game switcher lists. */
  store?: AnyStore;
  paints: Paint[];
  /** The paint that tints the background. */
  tint: Paint | undefined;
  /** The board's width divided by its height. */
  aspect: number;
  /** Buttons for the header, before Modes. */
  buttons?: JSX.Element;
}

/** The header and background that all of Color Spill's screens share. */
export function Layout(props: RenderableProps<Props>): JSX.Element {
  const { store, paints, tint, aspect, buttons, children, ...modes } = props;
  return (
    <div class="screen spill" style={{ "--flood": tint?.css, "--aspect": aspect }}>
      <Header store={store} logo={<Logo paints={paints} />}>
        {buttons}
        <Modes {...modes} />
      </Header>
      {children}
    </div>
  );
}

function Logo({ paints }: { paints: Paint[] }): JSX.Element {
  return (
    <span class="logo" translate={false}>
      Color{" "}
      {[..."Spill"].map((letter, i) => (
        <span key={`${letter}${i}`} style={{ color: paints[i % paints.length]?.css }}>
          {letter}
        </span>
      ))}
    </span>
  );
}
