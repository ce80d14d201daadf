import type { JSX } from "preact";
import { Dialog } from "./dialog";
import { Tags } from "./modes";

/** A few figures for each mode. One without any has no finished game. */
export function RecordsDialog({ modes }: { modes: Record<string, string[]> }): JSX.Element {
  return (
    <Dialog title="Records">
      {Object.entries(modes).map(([name, tags]) => (
        <section key={name} aria-label={name}>
          <h3>{name}</h3>
          {tags.length > 0 ? <Tags tags={tags} /> : <p class="about">Nothing finished yet.</p>}
        </section>
      ))}
    </Dialog>
  );
}
