import { Trash2 } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages";
import { Button } from "./button";
import "./saved-item-row.css";

interface Props {
  name: string;
  onDelete: () => void;
}

/** A list row for a saved item, which can be opened or deleted. */
export function SavedItemRow({ onOpen, ...kept }: Props & { onOpen: () => void }): JSX.Element {
  return (
    <DeletableRow {...kept}>
      <button type="button" class="list-row" onClick={onOpen}>
        <strong>{kept.name}</strong>
      </button>
    </DeletableRow>
  );
}

/** A list row with a delete button that asks for confirmation. */
export function DeletableRow({ name, onDelete, children }: RenderableProps<Props>): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="saved-item-row">
      {children}
      {asking && <Button onClick={onDelete}>{t("common.delete.confirm")}</Button>}
      <button
        type="button"
        class="close"
        aria-label={t("common.delete.item", { name })}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        <Trash2 size={20} aria-hidden />
      </button>
    </div>
  );
}
