// The figures above Frontier's map.
import type { MapEventKind, RunView } from "@core/frontier";
import popper from "@pictures/party-popper";
import sun from "@pictures/sun";
import wave from "@pictures/water-wave";
import gift from "@pictures/wrapped-gift";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { clockTime } from "../../shell/words";

export const eventPictures = { flood: wave, drought: sun, festival: popper } satisfies Record<
  MapEventKind,
  unknown
>;

interface TimerProps {
  art: typeof gift;
  time: string;
  /** The sentence that a screen reader gets in place of the picture and the time. */
  label: string;
}

function Timer({ art, time, label }: TimerProps): JSX.Element {
  return (
    <span class="tag" role="img" aria-label={label} title={label}>
      <Picture art={art} /> {time}
    </span>
  );
}

export function RunStatus({ run }: { run: RunView }): JSX.Element {
  const { score, nextMilestone, event } = run;
  const bonusTime = clockTime(nextMilestone ?? 0);
  const eventTime = clockTime(event?.secondsLeft ?? 0);
  return (
    <>
      <span class="tag">{t("graph.frontier.score", { score })}</span>
      {nextMilestone && (
        <Timer art={gift} time={bonusTime} label={t("graph.bonus.next", { time: bonusTime })} />
      )}
      {event && (
        <Timer
          art={eventPictures[event.kind]}
          time={eventTime}
          label={t(event.hasBegun ? "graph.event.endsIn" : "graph.event.beginsIn", {
            kind: event.kind,
            time: eventTime,
          })}
        />
      )}
    </>
  );
}
