import type { Boss, SiteKind, SiteView } from "@core/expedition";
import type { JSX } from "preact";
import { t, textOf } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { hazardPictures } from "../art/pictures";
import { stratumOf } from "../art/strata";
import { exact } from "../numbers";
import { BossSketch, bossPictures, bossRule } from "./bosses";
import { Card, type CardChoice } from "./cards";
import { RulePicture } from "./rule-picture";
import { landscapeOf, Scenery } from "./scenery";
import "./site-card.css";

interface SiteProps {
  site: SiteView;
  /** The unused digs that the player brings from the last site. */
  spared: number;
}

/** The card of one of the two sites that the player can choose. Their rows line up. */
export function SiteCard(props: CardChoice & SiteProps & { kind: SiteKind }): JSX.Element {
  const { kind, site, spared, ...choice } = props;
  const { method, rule, worths, finds } = site;
  return (
    <Card kind={`site-card ${landscapeOf(site)}`} {...choice}>
      <span class="site-sky">
        <strong>{t(`dig.card.site.${kind}`)} </strong>
        <Scenery site={site} />
      </span>
      <span class="site-layers">
        {worths.map((worth, z) => (
          <span
            key={z}
            class={stratumOf(z, worths.length)}
            role="img"
            aria-label={t("dig.card.layer", { layer: z + 1, tiles: finds, pebbles: worth })}
          >
            {Array.from({ length: finds }, (_, i) => (
              <i key={i} />
            ))}
            <b>{t("dig.layer.each", { pebbles: worth })}</b>
          </span>
        ))}
      </span>
      <span class="site-shape">
        <RulePicture {...site} />
        <strong>{t(`dig.shape.${method}.name`)} </strong>
      </span>
      <small class="site-rule">{textOf(rule)} </small>
      <Terms {...{ site, spared }} />
    </Card>
  );
}

/** The card of a boss's site, which has no other beside it. */
export function BossCard(props: CardChoice & SiteProps & { boss: Boss }): JSX.Element {
  const { boss, site, spared, ...choice } = props;
  return (
    <Card kind="boss-card" {...choice}>
      <span class="boss-portrait">
        <Picture art={bossPictures[boss]} />
        <BossSketch boss={boss} />
      </span>
      <span>{bossRule(boss)} </span>
      <small>{textOf(site.rule)} </small>
      <Terms {...{ site, spared }} />
      <strong class="fight">{t("dig.card.fight", { boss })}</strong>
    </Card>
  );
}

function Terms({ site: { quota, digs, danger, boss }, spared }: SiteProps): JSX.Element {
  return (
    <span class="terms">
      <span>
        <small>{t(boss ? "dig.stat.health" : "dig.stat.target")}</small> {exact(quota)}{" "}
      </span>
      <span>
        <small>{t("dig.stat.digs")}</small> {digs + spared}{" "}
      </span>
      {danger && (
        <span>
          <small>{t(`dig.hazard.${danger}.name`)}</small> <Picture art={hazardPictures[danger]} />
        </span>
      )}
    </span>
  );
}
