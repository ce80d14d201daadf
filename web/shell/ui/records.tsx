import type { JSX } from "preact";
import { Dialog } from "./dialog";
import { Tags } from "./modes";

/**
 * The Records dialog, with a few statistics for each mode. An empty list means no finished games.
 */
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
