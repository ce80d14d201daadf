import { Trash2 } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import "./kept-row.css";

interface Props {
  name: string;
  onDelete: () => void;
}

/** A list row for a saved item, which can be opened or deleted. */
export function KeptRow({ onOpen, ...kept }: Props & { onOpen: () => void }): JSX.Element {
  return (
    <Deletable {...kept}>
      <button type="button" class="list-row" onClick={onOpen}>
        <strong>{kept.name}</strong>
      </button>
    </Deletable>
  );
}

/** A list row with a delete button that asks for confirmation. */
export function Deletable({ name, onDelete, children }: RenderableProps<Props>): JSX.Element {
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
