import type { JSX, RenderableProps } from "preact";
import { Header } from "../shell/header";
import { lazy } from "../shell/lazy";
import { t } from "../shell/messages";
import type { AnyStore } from "../shell/store";
import type { ModesProps } from "./modes/list";
import type { Paint } from "./schemes";

const Modes = lazy(async () => (await import("./modes/list")).Modes);

interface Props extends ModesProps {
  /** The store whose set-aside work the menu lists. */
  store?: AnyStore;
  paints: Paint[];
  /** The paint that tints the background. */
  tint: Paint | undefined;
  /** The board's width divided by its height. */
  aspect: number;
  caption?: string;
  share?: JSX.Element | false;
  /** Buttons for the header. */
  buttons?: JSX.Element;
}

/** The header and background that all of Color Spill's screens share. */
export function Layout(props: RenderableProps<Props>): JSX.Element {
  const { store, paints, tint, aspect, caption, share, buttons, children, ...modes } = props;
  return (
    <div class="screen spill" style={{ "--flood": tint?.css, "--aspect": aspect }}>
      <Header
        {...{ store, caption, share }}
        logo={<Logo paints={paints} />}
        modes={<Modes {...modes} />}
      >
        {buttons}
      </Header>
      {children}
    </div>
  );
}

function Logo({ paints }: { paints: Paint[] }): JSX.Element {
  const name = t("shell.game.spill");
  const [plain, colorful = ""] = name.split(" ");
  return (
    <span class="logo" role="img" aria-label={name} translate={false}>
      {plain}{" "}
      {[...colorful].map((letter, i) => (
        <span key={`${letter}${i}`} style={{ color: paints[i % paints.length]?.css }}>
          {letter}
        </span>
      ))}
    </span>
  );
}
