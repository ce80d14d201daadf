import type { ComponentChildren, JSX } from "preact";
import { useClose } from "./dialog";
import "../switcher.css";
import "./saved-item-row.css";
import "./modes.css";

/** The list of a game's modes, in its Modes dialog. */
export function ModeList({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <nav class="switcher modes" aria-label="Modes">
      {children}
    </nav>
  );
}

interface Props {
  icon: JSX.Element;
  name: string;
  summary: string;
  /** The link's route, without the leading `#/`. */
  path: string;
  isCurrent?: boolean;
  /** Short labels with the player's results in this mode. */
  tags?: string[];
  onClick?: () => void;
}

/** A link to a mode or a game. Following it closes the dialog that it is in. */
export function ModeLink(props: Props): JSX.Element {
  const { icon, name, summary, path, isCurrent, tags = [], onClick } = props;
  const close = useClose();
  const follow = (): void => {
    onClick?.();
    close();
  };
  return (
    <a
      class="list-row"
      href={`#/${path}`}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {icon}
      <strong>{name}</strong>
      <span class="switcher-summary">
        {summary}
        {tags.length > 0 && <Tags tags={tags} />}
      </span>
    </a>
  );
}

export function Tags({ tags }: { tags: string[] }): JSX.Element {
  return (
    <span class="records">
      {tags.map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </span>
  );
}
