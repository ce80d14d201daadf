import { Fragment, type JSX } from "preact";
import { api } from "../api";
import { MEMORY_LIMIT_MB, TIME_LIMIT_MS } from "../sandbox/limits";
import "./reference.css";

export function Reference(): JSX.Element {
  return (
    <div class="reference">
      <p>
        A hide method decides where a stack’s pebble lies. Write it in modern JavaScript. It must
        hide <strong>exactly the total, in whole amounts</strong>, within {TIME_LIMIT_MS / 1000}{" "}
        second and {MEMORY_LIMIT_MB} MB. It cannot reach the page, your saves or the network.
      </p>
      <dl>
        {Object.entries(api).map(([signature, about]) => (
          <Fragment key={signature}>
            <dt>
              <code>{signature}</code>
            </dt>
            <dd>{about}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="about">
        In the editor, Ctrl+Space lists what you can type, Ctrl+S saves, and Escape then Tab leaves.
      </p>
    </div>
  );
}
