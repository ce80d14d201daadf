import type { Queried } from "@core/graph";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { CrossButton } from "../../shell/ui/button";
import type { Store } from "../store";
import { stateOf } from "./description";

/** A puzzle's query. It stands in the card, where it covers nothing. */
export function StructNote({ store, query }: { store: Store; query: Queried }): JSX.Element {
  const { title, range, senders, receivers, maxInbound, maxOutbound } = query;
  const close = (): void => void store.send("closeQuery", {});
  useHotkeys({ escape: close });
  return (
    <>
      <p role="status">
        <strong>
          This {title} {stateOf(query)}
        </strong>{" "}
        It reaches {range} tiles, and uses {senders.length} of {maxInbound} connections in and{" "}
        {receivers.length} of {maxOutbound} out.
        {maxOutbound > 0 && " Drag from it to connect it."}
      </p>
      <CrossButton label="Close" size={20} onClick={close} />
    </>
  );
}
