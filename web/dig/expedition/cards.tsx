import type { Offer, PlotView, Shape, Slot } from "@core/expedition";
import { Pickaxe, Star } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { PebbleIcon } from "../art/sprites";
import { stratumOf } from "../art/strata";
import "./cards.css";
import { dangers, titleOf, toolIcons } from "./names";
import { RulePicture } from "./rule-picture";

interface Choice {
  /** From 0. Its key is the next number. */
  place: number;
  /** The analyst's choice. */
  isStarred: boolean;
  onChoose: () => void;
}

interface CardProps extends Choice {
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
      data-once
      disabled={disabled}
      onClick={onChoose}
    >
      {children}
      {isStarred && <Star class="card-star" role="img" aria-label="starred" />}
    </button>
  );
}

/** A tool on offer, or one on the belt that could make room for it. */
export function ToolCard({ slot, ...choice }: Choice & { slot: Slot | Offer }): JSX.Element {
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

interface PlotProps extends Choice {
  shape: Shape;
  plot: PlotView;
  /** The digs that the player brings. */
  spared: number;
}

/** A site that the player may go to. */
export function PlotCard({ shape, plot, spared, ...choice }: PlotProps): JSX.Element {
  const { method, rule, worths, finds, quota, digs, fewestDigs } = plot;
  const danger = plot.danger && dangers[plot.danger];
  return (
    <Card kind="plot-card" {...choice}>
      <span class="shape">{shape === "wide" ? "Wide" : "Deep"} </span>
      <span class="plot-head">
        <RulePicture {...plot} />
        <strong>{titleOf(method)} </strong>
        {danger && (
          <span class={`danger ${plot.danger}`}>
            <danger.icon aria-hidden /> {danger.name}{" "}
          </span>
        )}
      </span>
      <span class="card-rule">{rule} </span>
      <span class="beds">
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
