import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { HelpDialog, type KeyHelp } from "../../shell/ui/help-dialog";
import { ExampleBoard } from "../panels/example-board";

export function DuelHelp(): JSX.Element {
  const cards = [
    { picture: <ExampleBoard squares="gyByrgRyb" rival="B" />, text: t("duel.help.corners") },
    { picture: <ExampleBoard squares="gyBYrgYYb" rival="B" />, text: t("duel.help.take") },
    { picture: <ExampleBoard squares="YYYRRYRRR" rival="Y" />, text: t("duel.help.win") },
  ];
  const keys: KeyHelp[] = [
    ["1–6", t("spill.help.key.color")],
    ["H", t("spill.hint")],
    ["Z", t("shell.undo")],
    ["N", t("duel.new.title")],
    ["L", t("duel.list.title")],
    ["V", t("spill.review")],
    ["← →", t("spill.help.key.step")],
  ];
  return (
    <HelpDialog {...{ cards, keys }} credit={t("duel.help.credit")}>
      <p>{t("duel.help.block")}</p>
      <p>{t("duel.help.end")}</p>
      <p>{t("duel.help.fair")}</p>
    </HelpDialog>
  );
}
