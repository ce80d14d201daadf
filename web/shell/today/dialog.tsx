import type { PuzzleView, TodayView } from "@core/saves";
import { ArrowLeft, CalendarDays, Flame, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { calendarDay, dateOf, msToMidnight, shortDate } from "../calendar";
import { GameIcon } from "../game-icon";
import { t } from "../messages";
import { games } from "../route";
import { setPreferences } from "../storage/preferences";
import { Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import { Tags } from "../ui/modes";
import { countOf, sentence } from "../words";
import { Month, Week } from "./days";
import "./dialog.css";
import { dailyPath, friendsDay, friendsScore } from "./link";
import {
  type DailyPuzzleInfo,
  hasScore,
  helpAndLateness,
  isDone,
  medalOf,
  puzzles,
  resultOf,
} from "./puzzles";
import { DayShare } from "./share";
import { useToday } from "./view";

const HOUR_MS = 3_600_000;

export function TodayDialog({ firstDay }: { firstDay: number | null }): JSX.Element {
  const [chosen, setChosen] = useState(firstDay);
  const [page, setPage] = useState<"day" | "month" | "share">("day");
  const { view, problem } = useToday(chosen);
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
    const back = (
      <Button icon={ArrowLeft} onClick={() => setPage("day")}>
        Back
      </Button>
    );
    return (
      <Dialog key="month" title="Calendar" footer={back}>
        <Month view={days} onChoose={choose} />
      </Dialog>
    );
  }

  const footer = (
    <>
      <Button icon={CalendarDays} onClick={() => setPage("month")}>
        Calendar
      </Button>
      {Object.values(view?.puzzles ?? {}).some(hasScore) && (
        <Button primary icon={Share2} onClick={share}>
          Share
        </Button>
      )}
    </>
  );
  const title = days.day === days.today ? "Today" : dateOf(days.day);
  return (
    <Dialog {...{ title, problem, footer }}>
      <div class="today" aria-busy={!view && !problem}>
        <div class="today-streak">
          <p role="status">{view && <StreakSummary view={view} />}</p>
          <Week view={days} onChoose={choose} />
        </div>
        <nav class="today-puzzles" aria-label="Puzzles">
          {puzzles.map((puzzle) => (
            <PuzzleCard
              key={puzzle.game}
              {...{ puzzle, day: days.day, isPast: days.day < now }}
              result={view?.puzzles[puzzle.record]}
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
  const scores = puzzles.flatMap(({ game, score }) => {
    const amount = friendsScore(game, { day });
    return amount === undefined ? [] : [`${t(`shell.game.${game}`)}: ${score(amount)}`];
  });
  return (
    <button type="button" class="list-row" onClick={() => onChoose(day)}>
      <strong>Your friend’s scores of {shortDate(day)}</strong> <Tags tags={scores} />
    </button>
  );
}

function StreakSummary({ view }: { view: TodayView }): JSX.Element {
  const { streak, bestStreak, today, calendar } = view;
  const mark = calendar.find(({ day }) => day === today)?.mark;
  const hours = countOf(Math.ceil(msToMidnight() / HOUR_MS), "hour");
  let advice = `Finish any one without hints to ${streak > 0 ? "add a day" : "start one"}.`;
  if (mark === "earned") advice = `New puzzles within ${hours}.`;
  else if (mark !== "helped" && streak > 0) advice = "Finish any one today to keep it.";
  return (
    <>
      <Flame class={streak > 0 ? "lit" : undefined} size={40} aria-hidden />
      <strong>
        {streak > 0 ? `${streak}-day streak` : "No streak yet"}{" "}
        {bestStreak > streak && <span class="tag">Best {bestStreak}</span>}
      </strong>{" "}
      <span class="about">{advice}</span>
    </>
  );
}

interface CardProps {
  puzzle: DailyPuzzleInfo;
  day: number;
  isPast: boolean;
  result: PuzzleView | undefined;
}

function PuzzleCard({ puzzle, day, isPast, result }: CardProps): JSX.Element | null {
  const close = useClose();
  const game = games.find(({ id }) => id === puzzle.game);
  if (!game) return null;
  const done = isDone(result) ? result : undefined;
  const isUnderWay = result?.stage === "begun";
  const tags = done ? helpAndLateness(done) : [isUnderWay && "under way", isPast && "late"];
  const friend = friendsScore(puzzle.game, result ?? { day });
  const hadOtherPuzzle = friend === undefined && friendsScore(puzzle.game, { day }) !== undefined;
  if (hadOtherPuzzle) tags.push("your friend had another puzzle");
  if (friend !== undefined) tags.push(againstFriend(friend, done?.leadOnFriend ?? null));
  return (
    <a class="list-row" href={`#/${dailyPath(puzzle.game, day)}`} onClick={close}>
      <GameIcon game={game} />
      <span>
        <strong>{t(game.name)}</strong>{" "}
        <span class="about">{done ? sentence(resultOf(puzzle, done)) : puzzle.task}</span>{" "}
        <Tags tags={tags.filter((tag) => tag !== false)} />
      </span>{" "}
      {done ? (
        <Medal result={done} />
      ) : (
        <span class="button primary">{isUnderWay ? "Go on" : "Play"}</span>
      )}
    </a>
  );
}

function Medal({ result }: { result: PuzzleView }): JSX.Element {
  const { icon: Icon, isGold } = medalOf(result);
  return (
    <span class={isGold ? "today-medal gold" : "today-medal"} role="img" aria-label="Done">
      <Icon strokeWidth={2.6} aria-hidden />
    </span>
  );
}

function againstFriend(score: number, lead: number | null): string {
  if (lead === null) return `to beat: ${score}`;
  return `${lead > 0 ? "beat" : lead < 0 ? "behind" : "level with"} your friend’s ${score}`;
}
