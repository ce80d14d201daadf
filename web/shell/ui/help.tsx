import { type ComponentChildren, Fragment, type JSX } from "preact";
import { Button } from "./button";
import { Dialog } from "./dialog";
import "./help.css";

interface Props {
  /** What each key does. */
  keys: [key: string, action: string][];
  credit: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Help({ keys, credit, onClose, children }: Props): JSX.Element {
  const footer = (
    <Button primary onClick={onClose}>
      Got it
    </Button>
  );
  return (
    <Dialog title="How to play" onClose={onClose} footer={footer}>
      <div class="help">
        {children}
        <h3 class="keys">Keys</h3>
        <dl class="keys">
          {keys.map(([key, action]) => (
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
