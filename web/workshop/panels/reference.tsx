import { Fragment, type JSX } from "preact";
import { MEMORY_LIMIT_MB, MILLION_STEPS } from "../../dig/sandbox/limits";
import { members, modeParts, tileParts } from "../api";
import "./reference.css";

export function Reference(): JSX.Element {
  return (
    <div class="reference">
      <p>
        A script adds a <strong>game mode</strong>, <strong>hide methods</strong> that say where the
        pebble lies, or both. Write it in modern JavaScript. Each deal and move gets {MILLION_STEPS}{" "}
        million steps, and {MEMORY_LIMIT_MB} MB. It cannot reach the page, your saves or the
        network.
      </p>
      <Entries title="The parts of a mode" entries={modeParts} />
      <Entries title="The parts of a special tile" entries={tileParts} />
      <Entries title="Objects" entries={members} />
      <p class="about">
        In the editor, Ctrl+Space lists what you can type, Ctrl+] and Ctrl+[ indent, and Ctrl+S
        saves.
      </p>
    </div>
  );
}

function Entries({
  title,
  entries,
}: {
  title: string;
  entries: Record<string, string>;
}): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <dl>
        {Object.entries(entries).map(([signature, about]) => (
          <Fragment key={signature}>
            <dt>
              <code>{signature}</code>
            </dt>
            <dd>{about}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
