import type { SiteKind, SiteView, ToolOfferView, ToolView } from "@core/expedition";
import { Pickaxe, Star } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t, textOf } from "../../shell/messages";
import { PebbleIcon } from "../art/sprites";
import { stratumOf } from "../art/strata";
import "./cards.css";
import { hazardIcons, toolIcons, toolName } from "../round/names";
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
      {isStarred && <Star class="card-star" role="img" aria-label={t("dig.tile.starred")} />}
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
    <Card kind="tool-card" {...choice}>
      <Icon class={slot.act ? "medal" : "medal passive"} aria-hidden />
      <span class="card-title">
        <strong>{toolName(slot.tool)}</strong>{" "}
        <small>{t(slot.act ? "dig.card.once" : "dig.card.always")}</small>{" "}
      </span>
      {!("partners" in slot) && <span class="price parting">{t("dig.card.giveUp")} </span>}
      <span class="card-rule">{textOf(slot.rule)}</span>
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
  const { method, rule, worths, finds, quota, digs, danger } = site;
  const HazardIcon = danger && hazardIcons[danger];
  return (
    <Card kind="site-card" {...choice}>
      <span class="shape">{t(`dig.card.site.${shape}`)} </span>
      <span class="site-head">
        <RulePicture {...site} />
        <strong>{t(`dig.shape.${method}.name`)} </strong>
        {HazardIcon && (
          <span class={`danger ${danger}`}>
            <HazardIcon aria-hidden /> {t(`dig.hazard.${danger}.name`)}{" "}
          </span>
        )}
      </span>
      <span class="card-rule">{textOf(rule)} </span>
      <span class="site-layers">
        {worths.map((worth, z) => (
          <span
            key={z}
            class={stratumOf(z, worths.length)}
            role="img"
            aria-label={t("dig.card.layer", { layer: z + 1, tiles: finds, pebbles: worth })}
          >
            {Array.from({ length: finds }, (_, i) => (
              <i key={i} style={{ "--worth": worth }} />
            ))}
            <b>{t("dig.layer.each", { pebbles: worth })}</b>
          </span>
        ))}
      </span>
      <span class="terms">
        <span>
          <small>{t("dig.stat.target")}</small> <PebbleIcon /> {quota}{" "}
        </span>
        <span>
          <small>{t("dig.stat.digs")}</small> <Pickaxe aria-hidden /> {digs + spared}{" "}
        </span>
      </span>
    </Card>
  );
}
