import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useSaves } from "../backup/use-saves";
import { calendarDay } from "../calendar";
import { useHotkeys } from "../hotkeys";
import { t } from "../messages";
import { Notices, notify } from "../notices";
import { games } from "../route";
import { setPreferences, toggleSound } from "../storage/preferences";
import { Flame } from "../today/streak";
import { DAILY_RECORDS, useToday } from "../today/view";
import { GameCard } from "./game-card";
import { type HomeLinks, Links, Settings } from "./links";
import "./page.css";
import { TodayCard } from "./today-card";

/** The daily results, each game's main path, and Duel. Color Spill and GraphGame keep both in one record. */
const RECORDS = [...DAILY_RECORDS, "spill-duel"];

/** It shows at once, and fills in the player's results when the saves have loaded. */
export function Home({ links }: { links: HomeLinks }): JSX.Element {
  const { saves, problem } = useSaves(RECORDS);
  const today = useToday(saves, null);
  const places = useMemo(
    () => saves?.core.call("getPlayerPlaces", { records: saves.records }),
    [saves],
  );
  const day = calendarDay.value;
  useEffect(() => setPreferences({ todaySeen: day }), [day]);
  useEffect(() => void (problem && notify(problem)), [problem]);
  useHotkeys({ m: toggleSound });

  return (
    <div class="screen home">
      <header class="home-top">
        <h1>{t("home.title")}</h1>
        {today && <Streak days={today.streak} />}
        <Notices />
      </header>
      <main aria-busy={!saves && !problem}>
        <TodayCard view={today} />
        <nav class="home-games" aria-label={t("home.games")}>
          {games.map((game) => (
            <GameCard key={game.id} game={game} place={places?.[game.id]} />
          ))}
        </nav>
        <Links {...links} places={places} />
        <Settings core={saves?.core} />
      </main>
    </div>
  );
}

function Streak({ days }: { days: number }): JSX.Element {
  const label = t("today.streak.length", { days });
  return (
    <span class="home-streak" role="img" aria-label={label} title={label}>
      <Flame streak={days} />
      {days}
    </span>
  );
}
