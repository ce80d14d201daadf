import type { JSX } from "preact";
import { rich, t } from "../../shell/messages";
import { Hand } from "../../shell/ui/hand";
import { HelpDialog, type KeyHelp } from "../../shell/ui/help-dialog";
import { ExampleBoard } from "./example-board";

export function SpillHelp(): JSX.Element {
  const cards = [
    { picture: <ExampleBoard squares="Ryyybbgbg" />, text: rich("spill.help.patch") },
    {
      picture: (
        <>
          <ExampleBoard squares="YYYYbbgbg" />
          <Hand at={["70%", "20%"]} />
        </>
      ),
      text: rich("spill.help.grow"),
    },
    { picture: <ExampleBoard squares="GGGGGGGGG" />, text: rich("spill.help.win") },
  ];
  const keys: KeyHelp[] = [
    ["1–9, 0", t("spill.help.key.color")],
    ["H", t("spill.hint")],
    ["Z", t("shell.undo")],
    ["Y", t("shell.redo")],
    ["R", t("spill.retry.tip")],
    ["N", t("spill.restart.tip")],
    ["O", t("spill.options")],
    ["V", t("spill.review.tip")],
    ["← →", t("spill.help.key.step")],
    ["F", t("spill.help.key.mistake")],
  ];
  return (
    <HelpDialog {...{ cards, keys }} credit={t("spill.help.credit")}>
      <p>{t("spill.help.best")}</p>
      <p>{t("spill.help.large")}</p>
      <p>{t("spill.help.tip")}</p>
    </HelpDialog>
  );
}
