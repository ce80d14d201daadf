import type { JSX } from "preact";
import { rich, t } from "../../shell/messages";
import { HelpDialog } from "../../shell/ui/help-dialog";
import { device } from "../device";
import { keyHelp } from "../layout/keys";
import { Demo } from "../pictures/demo";

const RULES = ["pay", "soil", "preview", "flow", "tools", "unlock", "away"] as const;

export function ClassicHelp(): JSX.Element {
  const cards = [
    { picture: <Demo name="farm" />, text: rich("classic.help.place", { device }) },
    { picture: <Demo name="pay" />, text: t("classic.help.connect") },
    { picture: <Demo name="harvest" />, text: t("classic.help.earn") },
  ];
  const keys = keyHelp([
    ["Q", "classic.tool.query"],
    ["W", "classic.tool.struct"],
    ["E", "classic.tool.delete"],
  ]);
  return (
    <HelpDialog cards={cards} keys={keys} credit={t("graph.help.credit")}>
      {RULES.map((rule) => (
        <p key={rule}>{rich(`classic.help.rule.${rule}`)}</p>
      ))}
      <p>{t("graph.help.camera", { device })}</p>
    </HelpDialog>
  );
}
