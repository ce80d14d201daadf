import type { ComponentChildren, JSX } from "preact";
import { t } from "../messages";
import { useClose } from "./dialog";
import "./saved-item-row.css";
import "./modes.css";

/** The list of a game's modes, in its menu. The main one comes first. */
export function ModeList({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <nav class="modes" aria-label={t("shell.modes")}>
      {children}
    </nav>
  );
}

interface Props {
  /** Usually a `Picture`. */
  icon: JSX.Element;
  name: string;
  /** One line that says what the player does in it. */
  summary: string;
  /** The link's route, without the leading `#/`. */
  path: string;
  /** Whether it is the game's main path, which is shown larger. */
  isMain?: boolean;
  /** Whether it has the rules of the game that Gridbox's version is based on. */
  isOriginal?: boolean;
  isCurrent?: boolean;
  /** Short labels with the player's results in this mode. */
  tags?: string[];
  onClick?: () => void;
}

/** A link to a mode. Following it closes the dialog that it is in. */
export function ModeLink(props: Props): JSX.Element {
  const { icon, name, summary, path, isMain, isOriginal, isCurrent, onClick } = props;
  const tags = [...(isOriginal ? [t("shell.modes.original")] : []), ...(props.tags ?? [])];
  const close = useClose();
  const follow = (): void => {
    onClick?.();
    close();
  };
  return (
    <a
      class={isMain ? "list-row mode main" : "list-row mode"}
      href={`#/${path}`}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {icon}
      <strong>{name}</strong>{" "}
      <span class="mode-summary">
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
