import type { View } from "@core/spill";
import type { JSX } from "preact";
import { linkTo } from "../../shell/route";
import { DailyShare } from "../../shell/today/daily-share";
import { ShareDialog } from "../../shell/ui/share";
import { countOf } from "../../shell/words";

export function BoardShare({ view: { mode, game, daily } }: { view: View }): JSX.Element {
  const { limit, link } = game;
  if (mode === "daily" && daily) return <DailyShare game="spill" day={daily.day} />;
  return (
    <ShareDialog
      title="Share this board"
      about={`The link deals this board with ${limit ? `a limit of ${countOf(limit, "move")}` : "no limit"}. It gives none of your moves away.`}
      link={linkTo("spill", link ?? "")}
    />
  );
}
