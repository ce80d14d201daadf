import type { SiteKind, SiteView, ToolOfferView, ToolView } from "@core/expedition";
import { Pickaxe, Star } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { PebbleIcon } from "../art/sprites";
import { stratumOf } from "../art/strata";
import "./cards.css";
import { hazards, titleOf, toolIcons } from "../round/names";
import { RulePicture } from "./rule-picture";

interface CardChoiceProps {
  /** The card's index, from 0. Its keyboard shortcut is the index plus 1. */
  place: number;
  /** Whether a hint recommends this card. */
  isStarred: boolean;
  onChoose: () => void;
}

interface CardProps extends CardChoiceProps {
  kind: string;
  disabled?: boolean;
  children: ComponentChildren;
}

function Card({ kind, place, isStarred, disabled, onChoose, children }: CardProps): JSX.Element {
  useHotkeys({ [place + 1]: disabled ? undefined : onChoose });
  return (
    <button
      type="button"
      class={`card ${kind}${isStarred ? " starred" : ""}`}
      style={{ "--place": place }}
      aria-keyshortcuts={String(place + 1)}
      disabled={disabled}
      onClick={onChoose}
    >
      {children}
      {isStarred && <Star class="card-star" role="img" aria-label="starred" />}
    </button>
  );
}

/** The card of a tool that is on offer, or of a tool on the belt that the player could give up. */
export function ToolCard({
  slot,
  ...choice
}: CardChoiceProps & { slot: ToolView | ToolOfferView }): JSX.Element {
  const Icon = toolIcons[slot.tool];
  return (
    <Card kind="tool-card" disabled={"price" in slot && !slot.isAffordable} {...choice}>
      <Icon class={slot.act ? "medal" : "medal passive"} aria-hidden />
      <span class="card-title">
        <strong>{titleOf(slot.tool)}</strong>{" "}
        <small>{slot.act ? "once a site" : "always at work"}</small>{" "}
      </span>
      {!("price" in slot) && <span class="price parting">Give up </span>}
      {"price" in slot && (
        <span class="price">
          {slot.price === 0 ? "Free" : slot.price}
          {slot.price > 0 && <PebbleIcon />}
          {slot.price > 0 && <span class="visually-hidden"> pebble</span>}{" "}
        </span>
      )}
      <span class="card-rule">{slot.rule}</span>
    </Card>
  );
}

interface SiteCardProps extends CardChoiceProps {
  shape: SiteKind;
  site: SiteView;
  /** The unused digs that the player brings from the last site. */
  spared: number;
}

/** The card of one of the two sites that the player can choose. */
export function SiteCard({ shape, site, spared, ...choice }: SiteCardProps): JSX.Element {
  const { method, rule, worths, finds, quota, digs, fewestDigs } = site;
  const danger = site.danger && hazards[site.danger];
  return (
    <Card kind="site-card" {...choice}>
      <span class="shape">{shape === "wide" ? "Wide" : "Deep"} </span>
      <span class="site-head">
        <RulePicture {...site} />
        <strong>{titleOf(method)} </strong>
        {danger && (
          <span class={`danger ${site.danger}`}>
            <danger.icon aria-hidden /> {danger.name}{" "}
          </span>
        )}
      </span>
      <span class="card-rule">{rule} </span>
      <span class="site-layers">
        {worths.map((worth, z) => (
          <span
            key={z}
            class={stratumOf(z, worths.length)}
            role="img"
            aria-label={`Layer ${z + 1}: ${finds} finds of ${worth}.`}
          >
            {Array.from({ length: finds }, (_, i) => (
              <i key={i} style={{ "--worth": worth }} />
            ))}
            <b>×{worth}</b>
          </span>
        ))}
      </span>
      <span class="terms">
        <span>
          <small>Quota</small> <PebbleIcon /> {quota}{" "}
        </span>
        <span>
          <small>Digs</small> <Pickaxe aria-hidden /> {digs + spared}{" "}
        </span>
        <span>
          <small>Can miss</small> {Math.max(0, digs + spared - fewestDigs)}
        </span>
      </span>
    </Card>
  );
}
