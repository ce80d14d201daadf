import { Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import "./kept-row.css";

interface Props {
  name: string;
  onDelete: () => void;
}

/** Something that the player has kept, to open or to delete. */
export function KeptRow({ onOpen, ...kept }: Props & { onOpen: () => void }): JSX.Element {
  return (
    <Deletable {...kept}>
      <button type="button" class="list-row" onClick={onOpen}>
        <strong>{kept.name}</strong>
      </button>
    </Deletable>
  );
}

/** A row with a button that, after a second press, deletes what it stands for. */
export function Deletable({
  name,
  onDelete,
  children,
}: Props & { children: ComponentChildren }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="kept-row">
      {children}
      {asking && <Button onClick={onDelete}>Delete for good</Button>}
      <button
        type="button"
        class="close"
        aria-label={`Delete ${name}`}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        <Trash2 size={20} aria-hidden />
      </button>
    </div>
  );
}
