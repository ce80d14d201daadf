import type { BeaconAlert, FrontierView, MapEventView } from "@core/frontier";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { nameOf } from "../pieces";
import { Advice, toolCard } from "../puzzle/card";
import { PointedPlaces } from "../puzzle/description";
import type { FrontierProps } from "../store";
import "./card.css";
import { eventPictures } from "./status";

/** What Frontier's card shows during a run: a milestone, or the most pressing news. */
export function FrontierCard(props: FrontierProps): JSX.Element {
  const { view } = props;
  const { offer, gift, alerts, event } = view.run;
  if (offer.length > 0) {
    return (
      <p role="status">
        <strong>{t("graph.bonus.choose")}</strong> {t("graph.bonus.gift", { name: nameOf(gift) })}
      </p>
    );
  }
  // An alert that only needs time is no news, unless that time is nearly up.
  const alert = alerts.find(({ need, secondsLeft }) => need !== "time" || isLastCall(secondsLeft));
  const news = (): ComponentChildren => {
    if (alert?.secondsLeft) return <Danger alert={alert} seconds={alert.secondsLeft} />;
    if (event && !event.hasBegun) return <EventNews event={event} />;
    if (alert) return <Waiting alert={alert} />;
    return event && !view.paused ? <EventNews event={event} /> : advice(view);
  };
  return toolCard(props) ?? <Advice {...props} text={news()} />;
}

/** A countdown moves in steps, because a screen reader speaks each change of the card. */
const COUNTDOWN_STEP = 10;

const inSteps = (seconds: number): number => COUNTDOWN_STEP * Math.ceil(seconds / COUNTDOWN_STEP);
const isLastCall = (seconds: number | null): boolean => (seconds ?? Infinity) <= COUNTDOWN_STEP;

function Danger({ alert, seconds }: { alert: BeaconAlert; seconds: number }): JSX.Element {
  return (
    <>
      <strong class="in-danger">{t("graph.frontier.danger", { seconds: inSteps(seconds) })}</strong>{" "}
      {t(`graph.frontier.need.${alert.need}`)} <PointedPlaces to={alert.tile} />
    </>
  );
}

function Waiting({ alert: { need, news, tile } }: { alert: BeaconAlert }): JSX.Element {
  return (
    <>
      <strong class={news === "none" ? undefined : "good-news"}>
        {t(`graph.frontier.news.${news}`)}
      </strong>{" "}
      {t(`graph.frontier.need.${need}`)} <PointedPlaces to={tile} />
    </>
  );
}

function EventNews({ event: { kind, hasBegun, center } }: { event: MapEventView }): JSX.Element {
  return (
    <>
      <strong>
        <Picture art={eventPictures[kind]} />{" "}
        {t(hasBegun ? "graph.event.active" : "graph.event.coming", { kind })}
      </strong>{" "}
      {t(`graph.event.${kind}.${hasBegun ? "active" : "coming"}`)} <PointedPlaces to={center} />
    </>
  );
}

function advice({ paused, run: { alerts, nextBeacon } }: FrontierView): string {
  if (paused) return t("graph.frontier.paused");
  if (alerts.length > 0) return t("graph.frontier.need.time");
  if (nextBeacon === null) return t("graph.frontier.keepLit");
  return t("graph.frontier.nextLighthouse", { seconds: inSteps(nextBeacon) });
}
