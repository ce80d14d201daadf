import { CircleHelp } from "lucide-preact";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { Dialog, DialogButton, useClose } from "./dialog";
import "./help.css";

interface Props {
  /** What each of the game's own keys does. */
  keys: [key: string, action: string][];
  credit: string;
  children: ComponentChildren;
}

const SHARED_KEYS: Props["keys"] = [
  ["T", "Today"],
  ["G", "Modes"],
  ["B", "Progress"],
  ["S", "Share"],
  ["M", "Mute"],
];

export function HelpButton(help: Props): JSX.Element {
  return (
    <DialogButton icon={CircleHelp} label="Help" hotkey="?">
      <Help {...help} />
    </DialogButton>
  );
}

function Help({ keys, credit, children }: Props): JSX.Element {
  const close = useClose();
  return (
    <Dialog title="How to play" submit="Got it" onSubmit={close}>
      <div class="help">
        {children}
        <h3 class="keys">Keys</h3>
        <dl class="keys">
          {[...keys, ...SHARED_KEYS].map(([key, action]) => (
            <Fragment key={key}>
              <dt>{key}</dt>
              <dd>{action}</dd>
            </Fragment>
          ))}
        </dl>
        <p class="about">{credit}</p>
      </div>
    </Dialog>
  );
}
