import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import "./kept-row.css";

interface Props {
  name: string;
  onOpen: () => void;
  onDelete: () => void;
}

/** Something that the player has kept, to open or, after a second press, to delete. */
export function KeptRow({ name, onOpen, onDelete }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="kept-row">
      <button type="button" class="list-row" onClick={onOpen}>
        <strong>{name}</strong>
      </button>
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
