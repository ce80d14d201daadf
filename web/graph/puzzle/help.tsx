import hourglass from "@pictures/hourglass-not-done";
import star from "@pictures/star";
import type { JSX } from "preact";
import { type PlainMessageId, t } from "../../shell/messages";
import { HelpDialog } from "../../shell/ui/help-dialog";
import { Picture } from "../../shell/ui/picture";
import { device } from "../device";
import { keyHelp } from "../layout/keys";
import { Demo } from "../pictures/demo";
import { abilityOf, buildableKinds } from "../pieces";

const RULES = ["power", "split", "built", "alone", "ground", "numbers", "dark"] as const;

const LEVEL_KEYS: [string, PlainMessageId][] = [
  ["H", "graph.hint"],
  ["N", "graph.result.next"],
];
const FRONTIER_KEYS: [string, PlainMessageId][] = [["J K", "graph.keys.bonus"]];

/** The help for a level, or for Frontier. */
export function PuzzleHelp({ isFrontier = false }: { isFrontier?: boolean }): JSX.Element {
  const cards = [
    { picture: <Demo name="connect" />, text: t("graph.help.connect", { device }) },
    { picture: <Demo name="place" />, text: t("graph.help.place") },
    { picture: <Demo name="move" />, text: t("graph.help.move") },
    isFrontier
      ? { picture: <Picture art={hourglass} />, text: t("graph.help.time") }
      : { picture: <Picture art={star} />, text: t("graph.help.stars") },
  ];
  const keys = keyHelp([
    ...(isFrontier ? FRONTIER_KEYS : LEVEL_KEYS),
    ["V", "graph.keys.review"],
    ["Q", "graph.tool.query.tip"],
    ["W", "graph.keys.build"],
    ["L", "graph.keys.lift"],
    ["E", "graph.tool.delete.tip"],
  ]);
  return (
    <HelpDialog cards={cards} keys={keys} credit={t("graph.help.credit")}>
      {RULES.map((rule) => (
        <p key={rule}>{t(`graph.help.rule.${rule}`)}</p>
      ))}
      <p>{t(isFrontier ? "graph.help.frontier" : "graph.help.level")}</p>
      <ul>
        {buildableKinds.map((kind) => (
          <li key={kind}>{abilityOf(kind)}</li>
        ))}
      </ul>
      <p>{t("graph.help.camera", { device })}</p>
    </HelpDialog>
  );
}
