import type { FrontierRecords } from "@core/graph";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RecordsDialog } from "../../shell/ui/records";
import { countOf } from "../../shell/words";
import { clock } from "../numbers";
import { Store } from "../store";

export function Records({ campaign }: { campaign: Store }): JSX.Element {
  const [frontier, setFrontier] = useState<Store>();
  useEffect(() => void Store.of("frontier").then(setFrontier), []);
  const modes = {
    Campaign: levelsWon(campaign),
    ...(frontier && { Frontier: bestRuns(frontier.now.value.records) }),
  };
  return <RecordsDialog modes={modes} />;
}

function levelsWon(campaign: Store): string[] {
  const { designed } = campaign.core.call("getLevels", {});
  const stars = designed.map((level) => level.stars).filter((count) => count > 0);
  if (stars.length === 0) return [];
  const total = stars.reduce((sum, count) => sum + count);
  return [
    `${stars.length} of ${designed.length} levels`,
    `${total} of ${3 * designed.length} stars`,
  ];
}

function bestRuns({ bestScore, longest, oldBest }: FrontierRecords): string[] {
  return [
    ...(bestScore > 0 ? [`Best ${bestScore}`, `Longest ${clock(longest)}`] : []),
    ...(oldBest > 0 ? [`${countOf(oldBest, "beacon")} by the old rules`] : []),
  ];
}
