import type { Tool, ToolOfferView, ToolView } from "@core/expedition";
import type { ComponentChildren, JSX } from "preact";
import { listOf, t, textOf } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { toolPictures } from "../art/pictures";
import { toolName } from "../round/names";
import { ToolBadge } from "../round/tool-badge";
import { Card, type CardChoice } from "./cards";
import "./tool-card.css";

interface Props extends CardChoice {
  tool: ToolView;
  isUpgrade?: boolean;
  /** A note at the foot of the card. */
  children?: ComponentChildren;
}

function ToolCard({ tool, isUpgrade, children, ...choice }: Props): JSX.Element {
  const { act, level, rule, bonus } = tool;
  return (
    <Card kind={isUpgrade ? "tool-card upgrade" : "tool-card"} {...choice}>
      <ToolBadge {...tool} />
      <span class="card-text">
        <span class="card-title">
          <strong>{toolName(tool.tool)}</strong>{" "}
          {isUpgrade && <b class="upgrade-tag">{t("dig.card.upgrade", { level })} </b>}
          {act && <small>{t("dig.card.uses", { uses: level })} </small>}
        </span>
        <span>{textOf(rule)} </span>
        {bonus && <b class="card-bonus">{textOf(bonus)} </b>}
        {children}
      </span>
    </Card>
  );
}

/** The card of a new tool, or of an upgrade to one on the belt. */
export function OfferCard({
  offer,
  ...choice
}: CardChoice & { offer: ToolOfferView }): JSX.Element {
  const { partners, level } = offer;
  return (
    <ToolCard tool={offer} isUpgrade={level > 1} {...choice}>
      {partners.length > 0 && (
        <span class="card-note">
          {partners.map((partner) => (
            <Picture key={partner} art={toolPictures[partner]} />
          ))}
          {t("dig.card.combo", { tools: listOf(partners.map(toolName)) })}
        </span>
      )}
    </ToolCard>
  );
}

/** The card of a tool on the belt, which the player could give up for `wanted`. */
export function SwapCard(props: CardChoice & { tool: ToolView; wanted: Tool }): JSX.Element {
  const { wanted, ...card } = props;
  return (
    <ToolCard {...card}>
      <span class="card-note">
        <Picture art={toolPictures[wanted]} />
        {t("dig.card.swap", { tool: toolName(wanted), level: card.tool.level })}
      </span>
    </ToolCard>
  );
}
