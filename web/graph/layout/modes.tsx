import compass from "@pictures/compass";
import sheaf from "@pictures/sheaf-of-rice";
import ruler from "@pictures/triangular-ruler";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../shell/messages";
import { route } from "../../shell/route";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import { openUnsolvedLevel } from "../campaign/path";
import { BuildingIcon } from "../pictures/building";
import { openCampaign, useStore } from "../store";
import { LevelChooser } from "./levels";

/** The body of the Menu: the campaign with its levels, and then the other modes. */
export function Modes(): JSX.Element {
  const campaign = useStore(openCampaign);
  const list = useMemo(() => campaign?.core.call("getLevels", {}), [campaign]);
  // The campaign's screen also plays the daily puzzle and the editor's level.
  const isOffPath = ["daily", "draft"].includes(campaign?.now.peek().level.id ?? "");
  const returnToPath = (): void => {
    if (campaign && isOffPath) openUnsolvedLevel(campaign);
  };
  const link = (mode: "campaign" | "frontier" | "classic" | "editor") => ({
    name: t(`graph.mode.${mode}`),
    summary: t(`graph.mode.${mode}.summary`),
    path: `graph/${mode}`,
    isCurrent: route.value.path === `graph/${mode}` && !(mode === "campaign" && isOffPath),
  });
  return (
    <ModeList>
      <ModeLink
        {...link("campaign")}
        icon={<BuildingIcon kind="beacon" />}
        isMain
        onClick={returnToPath}
      />
      <LevelChooser campaign={campaign} list={list} />
      <ModeLink {...link("frontier")} icon={<Picture art={compass} />} />
      <ModeLink {...link("classic")} icon={<Picture art={sheaf} />} isOriginal />
      <ModeLink {...link("editor")} icon={<Picture art={ruler} />} />
    </ModeList>
  );
}
