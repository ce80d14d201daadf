import type { RecentChange } from "@core/saves";
import type { ComponentChildren, JSX } from "preact";
import { GameIcon } from "../game-icon";
import { t } from "../messages";
import { games } from "../route";
import { Tags } from "../ui/modes";
import { describeChange } from "./recent-change";

interface Props {
  game: string;
  change: RecentChange;
  /** The lifetime records, which are folded away at first. */
  records: ComponentChildren;
  children: ComponentChildren;
}

/** One game's part of the progress page. */
export function GameSection({ game: id, change, records, children }: Props): JSX.Element | null {
  const game = games.find((entry) => entry.id === id);
  if (!game) return null;
  return (
    <section class="plate" id={`progress-${id}`} aria-label={t(game.name)}>
      <h2>
        <GameIcon game={game} /> {t(game.name)}
      </h2>
      <p class={change.direction === "tooFewGames" ? "about" : "recent-change"}>
        {describeChange(change)}
      </p>
      {children}
      <details class="all-records">
        <summary>{t("progress.records.title")}</summary>
        {records}
      </details>
    </section>
  );
}

/** A few figures under the name of a mode. Those that are false are left out. */
export function ModeRecords({
  name,
  figures,
}: {
  name: string;
  figures: (string | false)[];
}): JSX.Element {
  const tags = figures.filter((figure) => figure !== false);
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      {tags.length > 0 ? <Tags tags={tags} /> : <p class="about">{t("progress.records.none")}</p>}
    </section>
  );
}
