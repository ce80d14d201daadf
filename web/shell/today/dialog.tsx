import type { TodayView } from "@core/saves";
import { ArrowLeft, CalendarDays, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSaves } from "../backup/use-saves";
import { calendarDay, dateOf, shortDate } from "../calendar";
import { GameIcon } from "../game-icon";
import { t } from "../messages";
import { games } from "../route";
import { setPreferences } from "../storage/preferences";
import { Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import { Tags } from "../ui/modes";
import { Picture } from "../ui/picture";
import { Month, Week } from "./days";
import "./dialog.css";
import { dailyPath, friendsDay, friendsScore } from "./link";
import {
  allPuzzles,
  canShare,
  helpAndLateness,
  isDone,
  medalOf,
  type PuzzleOfDay,
  puzzlesOf,
  resultOf,
  resultsIn,
} from "./puzzles";
import { DayShare } from "./share";
import { Flame, StreakLength } from "./streak";
import { DAILY_RECORDS, useToday } from "./view";

export function TodayDialog({ firstDay }: { firstDay: number | null }): JSX.Element {
  const [chosen, setChosen] = useState(firstDay);
  const [page, setPage] = useState<"day" | "month" | "share">("day");
  const { saves, problem } = useSaves(DAILY_RECORDS);
  const view = useToday(saves, chosen);
  const now = calendarDay.value;
  useEffect(() => setPreferences({ todaySeen: now }), [now]);
  if (page === "share" && view) return <DayShare view={view} />;

  const days = view ?? { today: now, day: chosen ?? now, calendar: [] };
  const choose = (day: number): void => {
    setChosen(day === days.today ? null : day);
    setPage("day");
  };
  // The day is fixed first, so that what is being shared does not change at midnight.
  const share = (): void => {
    setChosen(days.day);
    setPage("share");
  };
  if (page === "month") {
    return (
      <Dialog key="month" layout="with-days" title={t("today.calendar")}>
        <Month view={days} onChoose={choose}>
          <Button icon={ArrowLeft} onClick={() => setPage("day")}>
            {t("today.back")}
          </Button>
        </Month>
      </Dialog>
    );
  }

  const footer = (
    <>
      <Button icon={CalendarDays} onClick={() => setPage("month")}>
        {t("today.calendar")}
      </Button>
      {Object.values(view?.puzzles ?? {}).some(canShare) && (
        <Button primary icon={Share2} onClick={share}>
          {t("shell.share")}
        </Button>
      )}
    </>
  );
  const title = days.day === days.today ? t("shell.today") : dateOf(days.day);
  return (
    <Dialog layout="with-days" {...{ title, problem, footer }}>
      <div class="today" aria-busy={!view && !problem}>
        <div class="today-streak">
          <p role="status">{view && <StreakSummary view={view} />}</p>
          <Week view={days} onChoose={choose} />
        </div>
        <nav class="today-puzzles" aria-label={t("today.puzzles")}>
          {puzzlesOf(view).map((puzzle) => (
            <PuzzleCard
              key={puzzle.game}
              {...{ puzzle, day: days.day, isPast: days.day < now }}
              others={resultsIn(view, puzzle.game).filter(({ kind }) => kind !== puzzle.kind)}
            />
          ))}
          <FriendsDay shown={days.day} today={now} onChoose={choose} />
        </nav>
      </div>
    </Dialog>
  );
}

interface FriendsDayProps {
  shown: number;
  today: number;
  onChoose: (day: number) => void;
}

/** Leads to a friend's scores, if they are from another day of the last week. */
function FriendsDay({ shown, today, onChoose }: FriendsDayProps): JSX.Element | null {
  const day = friendsDay();
  if (day === undefined || day === shown || day <= today - 7) return null;
  const scores = allPuzzles.flatMap(({ game, kind }) => {
    const score = friendsScore(kind, { day });
    if (score === undefined) return [];
    const result = t(`today.score.${kind}`, { score });
    return [t("today.gameResult", { game: t(`shell.game.${game}`), result })];
  });
  return (
    <button type="button" class="list-row" onClick={() => onChoose(day)}>
      <strong>{t("today.friend.otherDay", { date: shortDate(day) })}</strong> <Tags tags={scores} />
    </button>
  );
}

function streakAdvice({ streak, today, calendar }: TodayView): string {
  const mark = calendar.find(({ day }) => day === today)?.mark;
  if (mark === "earned") return t("today.streak.comeBack");
  if (streak === 0) return t("today.streak.start");
  return t(mark === "helped" ? "today.streak.add" : "today.streak.keep");
}

function StreakSummary({ view }: { view: TodayView }): JSX.Element {
  return (
    <>
      <Flame streak={view.streak} />
      <strong>
        <StreakLength {...view} />
      </strong>{" "}
      <span class="about">{streakAdvice(view)}</span>
    </>
  );
}

interface CardProps {
  puzzle: PuzzleOfDay;
  /** The game's other puzzles of that day. */
  others: PuzzleOfDay[];
  day: number;
  isPast: boolean;
}

function PuzzleCard({ puzzle, others, day, isPast }: CardProps): JSX.Element | null {
  const { kind, result } = puzzle;
  const close = useClose();
  const game = games.find(({ id }) => id === puzzle.game);
  if (!game) return null;
  const done = isDone(result) ? result : undefined;
  const outcome = result?.isLost ? result : done;
  const isUnderWay = result?.stage === "begun";
  const tags = done
    ? helpAndLateness(done)
    : [isUnderWay && !result.isLost && t("today.tag.started"), isPast && t("today.tag.pastDay")];
  for (const other of others) {
    if (isDone(other.result)) tags.push(resultOf(other.kind, other.result));
  }
  const friend = friendsScore(kind, result ?? { day });
  const hasFriend = [puzzle, ...others].some((it) => friendsScore(it.kind, { day }) !== undefined);
  if (hasFriend && friend === undefined) tags.push(t("today.friend.otherPuzzle"));
  if (friend !== undefined) tags.push(againstFriend(friend, done?.leadOnFriend ?? null));
  return (
    <a class="list-row" href={`#/${dailyPath(puzzle.game, day)}`} onClick={close}>
      <GameIcon game={game} />
      <span>
        <strong>{t(game.name)}</strong>{" "}
        <span class="about">
          {outcome ? resultOf(kind, outcome) : t(`today.task.${puzzle.game}`)}
        </span>{" "}
        <Tags tags={tags.filter((tag) => tag !== false)} />
      </span>{" "}
      {done ? (
        <span class="today-medal" role="img" aria-label={t("today.done")}>
          <Picture art={medalOf(done).art} />
        </span>
      ) : (
        <span class="button primary">{t(isUnderWay ? "today.continue" : "today.play")}</span>
      )}
    </a>
  );
}

function againstFriend(score: number, lead: number | null): string {
  if (lead === null) return t("today.friend.toBeat", { score });
  if (lead === 0) return t("today.friend.equal", { score });
  return t(lead > 0 ? "today.friend.ahead" : "today.friend.behind", { score });
}
