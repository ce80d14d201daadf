import type { ComponentChildren, JSX } from "preact";
import { useClose } from "./dialog";
import "../switcher.css";
import "./kept-row.css";
import "./modes.css";

/** A game's ways to play, for its Modes dialog. */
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
  /** What follows `#/`. */
  path: string;
  isCurrent?: boolean;
  /** The player's records in it. */
  tags?: string[];
  onClick?: () => void;
}

/** A link in a dialog, which closes when it is followed. */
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
