import type { Boss, SiteView } from "@core/expedition";
import bat from "@pictures/bat";
import crab from "@pictures/crab";
import dizzy from "@pictures/dizzy";
import ghost from "@pictures/ghost";
import horse from "@pictures/horse-face";
import snake from "@pictures/snake";
import sweat from "@pictures/sweat-droplets";
import worm from "@pictures/worm";
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { t, textOf } from "../../shell/messages";
import { arpeggio, playTones } from "../../shell/sound";
import { Dialog } from "../../shell/ui/dialog";
import { type Art, Picture } from "../../shell/ui/picture";
import { type Mood, MoodContext } from "../art/mole";
import { RulePicture } from "./rule-picture";
import { Slate } from "./slate";
import "./bosses.css";

export const bossPictures: Record<Boss, Art> = { crab, horse, bat, ghost, snakes: snake, worm };

export function bossName(boss: Boss): string {
  return t(`dig.boss.${boss}.name`);
}

export function bossRule(boss: Boss): string {
  return t(`dig.boss.${boss}.rule`);
}

/** A boss is hurt by what pleases the mole, and gloats over the rest. */
const reactions: Record<Mood, string> = {
  calm: "",
  glad: "hurt",
  cheering: "hurt",
  sad: "gloating",
  dizzy: "gloating",
};

export function BossFace({ boss, isBeaten }: { boss: Boss; isBeaten?: boolean }): JSX.Element {
  const mood = useContext(MoodContext);
  const reaction = isBeaten ? "beaten" : reactions[mood];
  return (
    <span class={`boss-face ${reaction}`}>
      <Picture art={bossPictures[boss]} />
      {(isBeaten || reaction === "hurt") && <Picture art={isBeaten ? dizzy : sweat} />}
    </span>
  );
}

/** Shows the rule that a boss bends, in one or two sketches. */
export function BossSketch({ boss }: { boss: Boss }): JSX.Element {
  const sketches: Record<Boss, JSX.Element[]> = {
    crab: [<Slate key={0} rows="..#.. ..+.. ++2+# ..+.. ..+.." />],
    horse: [<Slate key={0} rows=".+.#. +...+ ..2.. #...+ .+.+." />],
    bat: [
      <Slate key={0} rows="#+# +3+ +#+" word={t("dig.tile.odd")} />,
      <Slate key={1} rows="#+# +2+ +++" word={t("dig.tile.even")} />,
    ],
    ghost: [<Slate key={0} rows="1221 1##1 1221 ...." />],
    snakes: [<RulePicture key={0} method="overlap" amount={0} />],
    worm: [
      <RulePicture key={0} method="worm" amount={0} />,
      <RulePicture key={1} method="worm" amount={0} isTurned />,
    ],
  };
  return <span class="boss-sketch">{sketches[boss]}</span>;
}

/** Explains a boss's rule, and the shape of its site if that is known yet. */
export function BossDialog({ boss, site }: { boss: Boss; site?: SiteView }): JSX.Element {
  return (
    <Dialog title={bossName(boss)}>
      <div class="boss-rule">
        <Picture art={bossPictures[boss]} />
        <BossSketch boss={boss} />
        <p>{bossRule(boss)}</p>
      </div>
      {site && (
        <div class="boss-rule">
          <RulePicture {...site} />
          <p>{textOf(site.rule)}</p>
        </div>
      )}
    </Dialog>
  );
}

/** Shows a boss over the board for a moment, as its site begins. */
export function BossEntrance({ boss }: { boss: Boss }): JSX.Element {
  useEffect(() => {
    playTones(arpeggio([-17, -16, -17, -23], 0.2, { wave: "sawtooth", seconds: 0.5, volume: 0.1 }));
  }, []);
  return (
    <div class="boss-entrance" aria-hidden="true">
      <Picture art={bossPictures[boss]} />
      <strong>{bossName(boss)}</strong>
      <BossSketch boss={boss} />
    </div>
  );
}
