import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import "../switcher.css";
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
  icon: LucideIcon;
  name: string;
  summary: string;
  /** What follows `#/`. */
  path: string;
  isCurrent?: boolean;
  /** The player's records in it. */
  tags?: string[];
  onClick: () => void;
}

export function ModeLink(props: Props): JSX.Element {
  const { icon: Icon, name, summary, path, isCurrent, tags = [], onClick } = props;
  return (
    <a href={`#/${path}`} aria-current={isCurrent ? "page" : undefined} onClick={onClick}>
      <Icon aria-hidden />
      <strong>{name}</strong>
      <span class="switcher-summary">
        {summary}
        {tags.length > 0 && (
          <span class="records">
            {tags.map((tag) => (
              <span key={tag} class="tag">
                {tag}
              </span>
            ))}
          </span>
        )}
      </span>
    </a>
  );
}
