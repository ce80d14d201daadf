import type { SiteResult, ToolView } from "@core/expedition";
import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Campfire } from "../art/campfire";
import { Mole } from "../art/sprites";
import { toolIcons, toolName } from "../round/names";
import { RulePicture } from "./rule-picture";
import "./trail.css";

interface Props {
  visits: SiteResult[];
  siteCount: number;
  belt: ToolView[];
}

/** Shows the run's progress through its sites and, if there is room, the player's tools. */
export function Trail({ visits, siteCount, belt }: Props): JSX.Element {
  return (
    <div class="trail">
      <Campfire />
      <ol aria-label={t("dig.run.trail")}>
        {Array.from({ length: siteCount }, (_, stop) => (
          <Stop
            key={stop}
            visit={visits[stop]}
            number={stop + 1}
            isNext={stop === visits.length}
            isLast={stop + 1 === siteCount}
          />
        ))}
      </ol>
      {belt.length > 0 && (
        <ul aria-label={t("dig.camp.yourTools")}>
          {belt.map(({ tool }) => {
            const Icon = toolIcons[tool];
            return (
              <li key={tool} class="tag">
                <Icon aria-hidden /> {toolName(tool)}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

interface StopProps {
  visit?: SiteResult;
  number: number;
  isNext: boolean;
  isLast: boolean;
}

function Stop({ visit, number, isNext, isLast }: StopProps): JSX.Element {
  if (!visit) {
    return (
      <li
        aria-label={t("dig.run.site", { site: number })}
        aria-current={isNext ? "step" : undefined}
      >
        <span class="stop">{isNext ? <Mole /> : isLast ? <Trophy aria-hidden /> : number}</span>
      </li>
    );
  }
  const over = visit.won - visit.quota;
  return (
    <li
      aria-label={t("dig.run.siteResult", {
        site: number,
        pebbles: visit.won,
        target: visit.quota,
      })}
    >
      <RulePicture {...visit} />
      <small class={over < 0 ? "short" : undefined}>{over < 0 ? `−${-over}` : `+${over}`}</small>
    </li>
  );
}
