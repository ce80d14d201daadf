import type { FrontierRecords } from "@core/frontier";
import type { JSX } from "preact";
import { RecordsDialog } from "../../shell/ui/records";
import { countOf } from "../../shell/words";
import { clockTime } from "../format";
import { type CampaignStore, openCampaign, openFrontier, useStore } from "../store";

export function Records(): JSX.Element {
  const [campaign, frontier] = [useStore(openCampaign), useStore(openFrontier)];
  const modes = {
    ...(campaign && { Campaign: levelsWon(campaign) }),
    ...(frontier && { Frontier: bestRuns(frontier.now.value.records) }),
  };
  return <RecordsDialog modes={modes} />;
}

function levelsWon(campaign: CampaignStore): string[] {
  const { builtIn } = campaign.core.call("getLevels", {});
  const stars = builtIn.map((level) => level.stars).filter((count) => count > 0);
  if (stars.length === 0) return [];
  const total = stars.reduce((sum, count) => sum + count);
  return [`${stars.length} of ${builtIn.length} levels`, `${total} of ${3 * builtIn.length} stars`];
}

function bestRuns({ bestScore, longest, oldBest }: FrontierRecords): string[] {
  return [
    ...(bestScore > 0 ? [`Best ${bestScore}`, `Longest ${clockTime(longest)}`] : []),
    ...(oldBest > 0 ? [`${countOf(oldBest, "beacon")} by the old rules`] : []),
  ];
}
