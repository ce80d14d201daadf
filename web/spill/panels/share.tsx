import type { View } from "@core/spill";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { DailyShare } from "../../shell/today/daily-share";
import { ShareDialog } from "../../shell/ui/share";

export function BoardShare({ view: { mode, game, daily } }: { view: View }): JSX.Element {
  if (mode === "daily" && daily) return <DailyShare game="spill" day={daily.day} />;
  return (
    <ShareDialog
      title={t("spill.share.title")}
      about={t("spill.share.about")}
      link={linkTo("spill", game.link ?? "")}
    />
  );
}
