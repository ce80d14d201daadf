import type { JSX } from "preact";
import { rich, t } from "../../shell/messages";
import { Hand } from "../../shell/ui/hand";
import { HelpDialog, type KeyHelp } from "../../shell/ui/help-dialog";
import { Thumbnail } from "../options/thumbnail";
import { paintsFor } from "../schemes";
import { Tiles } from "../tiles";

const PLAIN_LOOK = { scheme: "pop", symbols: false, rotate: false, liveCoach: false };

/** Draws a 3×3 board from a letter for each square's colour. A capital is in the player's patch. */
function Example({ squares }: { squares: string }): JSX.Element {
  const cells = [...squares].flatMap((letter, cell) => [
    "rybg".indexOf(letter.toLowerCase()),
    letter === letter.toUpperCase() ? cell : -2,
  ]);
  const tiles = new Tiles({ width: 3, height: 3 }, Int16Array.from(cells).buffer);
  return (
    <Thumbnail display={{ tiles, paints: paintsFor(PLAIN_LOOK, 4, 0), symbols: false }} size={90} />
  );
}

export function SpillHelp(): JSX.Element {
  const cards = [
    { picture: <Example squares="Ryyybbgbg" />, text: rich("spill.help.patch") },
    {
      picture: (
        <>
          <Example squares="YYYYbbgbg" />
          <Hand at={["70%", "20%"]} />
        </>
      ),
      text: rich("spill.help.grow"),
    },
    { picture: <Example squares="GGGGGGGGG" />, text: rich("spill.help.win") },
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
