import { Compass, Infinity as Endless, PencilRuler, Route } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FileButton } from "../../shell/files";
import { Dialog, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import type { LevelListItem } from "@core/campaign";
import { route } from "../../shell/route";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { ModesFooter } from "../../shell/ui/modes-button";
import { nothingChanged } from "../../shell/words";
import { Stars } from "../puzzle/goal";
import { MAX_LEVEL_BYTES, openCampaign, useStore } from "../store";
import "./modes-dialog.css";
import { LevelPicture } from "../puzzle/level-picture";

const modes = [
  ["campaign", "Campaign", "Light the beacons for the least cost, level by level.", Route],
  ["frontier", "Frontier", "Keep up with ever more beacons, or go dark.", Compass],
  ["classic", "Classic", "Grow a network of farms, without end.", Endless],
  ["editor", "Editor", "Make a level, and send it to a friend.", PencilRuler],
] as const;

/** The dialog that lists the modes, and the campaign's levels by chapter. */
export function ModesDialog(): JSX.Element {
  const close = useClose();
  const campaign = useStore(openCampaign);
  const [problem, setProblem] = useState<string>();
  const list = useMemo(() => campaign?.core.call("getLevels", {}), [campaign]);
  const { builtIn = [], shared = [], chapters = [] } = list ?? {};
  const current = campaign?.now.peek().level.id;

  const play = (): void => {
    location.assign("#/graph/campaign");
    close();
  };
  const open = (id: string): void => {
    campaign?.send("openLevel", { id });
    play();
  };
  /** `first` is the number of the first of these levels. */
  const levelButtons = (levels: LevelListItem[], first: number): JSX.Element => (
    <ol class="level-list">
      {levels.map(({ id, name, rows, stars }, i) => (
        <li key={id} class={stars > 0 ? "solved" : undefined}>
          <button
            type="button"
            aria-current={id === current ? "step" : undefined}
            onClick={() => open(id)}
          >
            <LevelPicture rows={rows} />
            <span>
              <strong>{first + i}</strong> {name}
            </span>
            <Stars count={stars} />
          </button>
        </li>
      ))}
    </ol>
  );

  const isOnDaily = current === "daily";
  const leaveDaily = (): void => {
    const next = builtIn.find(({ stars }) => stars === 0) ?? builtIn[0];
    if (isOnDaily && next) campaign?.send("openLevel", { id: next.id });
  };
  return (
    <Dialog wide title="Modes" footer={<ModesFooter />} problem={nothingChanged(problem)}>
      <ModeList>
        {modes.map(([place, name, summary, Icon]) => (
          <ModeLink
            key={place}
            icon={<Icon aria-hidden />}
            {...{ name, summary }}
            path={`graph/${place}`}
            isCurrent={
              route.value.path === `graph/${place}` && !(place === "campaign" && isOnDaily)
            }
            onClick={place === "campaign" ? leaveDaily : undefined}
          />
        ))}
      </ModeList>
      <h3>
        Levels <StarCount levels={builtIn} />
      </h3>
      <p class="about">Every level is open. If one has you stuck, go on and come back.</p>
      {chapters.map(({ first, title }, i) => {
        const levels = builtIn.slice(first - 1, (chapters[i + 1]?.first ?? Infinity) - 1);
        return (
          <section key={first} class="chapter" aria-label={title}>
            <h4>
              {title} <StarCount levels={levels} />
            </h4>
            {levelButtons(levels, first)}
          </section>
        );
      })}
      {shared.length > 0 && (
        <>
          <h3>From links and files</h3>
          {levelButtons(shared, 1)}
        </>
      )}
      {campaign && (
        <FileButton
          label="Play a level from a file…"
          mostBytes={MAX_LEVEL_BYTES}
          read={(data) => campaign.send("playLevelFile", { isDraft: false, data })}
          onDone={(reason) => (reason ? setProblem(reason) : play())}
        />
      )}
    </Dialog>
  );
}

function StarCount({ levels }: { levels: LevelListItem[] }): JSX.Element {
  return (
    <span class="tag">
      {levels.reduce((sum, { stars }) => sum + stars, 0)} of {3 * levels.length} stars
    </span>
  );
}
