import { Compass, Infinity as Endless, PencilRuler, Route } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FileButton } from "../../shell/files";
import { Dialog, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import type { Station } from "@core/graph";
import { route } from "../../shell/route";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { ModesFooter } from "../../shell/ui/modes-button";
import { nothingChanged } from "../../shell/words";
import { MOST_LEVEL_BYTES, type Store } from "../store";
import { Stars } from "./goal";
import "./level-map.css";
import { Sketch } from "./sketch";

const modes = [
  ["campaign", "Campaign", "Light the beacons for the least cost, level by level.", Route],
  ["frontier", "Frontier", "Keep up with ever more beacons, or go dark.", Compass],
  ["classic", "Classic", "Grow a network of farms, without end.", Endless],
  ["editor", "Editor", "Make a level, and send it to a friend.", PencilRuler],
] as const;

/** The campaign as lines of stations, a chapter to each, and the way to the other modes. */
export function LevelMap({ campaign }: { campaign: Store }): JSX.Element {
  const close = useClose();
  const [problem, setProblem] = useState<string>();
  const { designed, shared, chapters } = useMemo(
    () => campaign.core.call("getLevels", {}),
    [campaign],
  );
  const current = campaign.now.peek().goal?.level?.id;
  const play = (): void => {
    location.assign("#/graph/campaign");
    close();
  };
  const open = (id: string): void => {
    campaign.send("openLevel", { id });
    play();
  };
  const isOnDaily = current === "daily";
  const leaveDaily = (): void => {
    const next = designed.find(({ stars }) => stars === 0) ?? designed[0];
    if (isOnDaily && next) campaign.send("openLevel", { id: next.id });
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
        Levels <Tally levels={designed} />
      </h3>
      <p class="about">Every level is open. If one has you stuck, go on and come back.</p>
      {chapters.map(({ first, title }, i) => {
        const levels = designed.slice(first - 1, (chapters[i + 1]?.first ?? Infinity) - 1);
        return (
          <section key={first} class="chapter" aria-label={title}>
            <h4>
              {title} <Tally levels={levels} />
            </h4>
            <Stations levels={levels} first={first} current={current} onChoose={open} />
          </section>
        );
      })}
      {shared.length > 0 && (
        <>
          <h3>From links and files</h3>
          <Stations levels={shared} first={1} current={current} onChoose={open} />
        </>
      )}
      <FileButton
        label="Play a level from a file…"
        mostBytes={MOST_LEVEL_BYTES}
        read={(data) => campaign.send("openFile", { isDraft: false, data })}
        onDone={(reason) => (reason ? setProblem(reason) : play())}
      />
    </Dialog>
  );
}

function Tally({ levels }: { levels: Station[] }): JSX.Element {
  return (
    <span class="tag">
      {levels.reduce((sum, { stars }) => sum + stars, 0)} of {3 * levels.length} stars
    </span>
  );
}

interface StationsProps {
  levels: Station[];
  /** The number of the first. */
  first: number;
  current: string | undefined;
  onChoose: (id: string) => void;
}

function Stations({ levels, first, current, onChoose }: StationsProps): JSX.Element {
  return (
    <ol class="stations">
      {levels.map(({ id, name, rows, stars }, i) => (
        <li key={id} class={stars > 0 ? "solved" : undefined}>
          <button
            type="button"
            aria-current={id === current ? "step" : undefined}
            onClick={() => onChoose(id)}
          >
            <Sketch rows={rows} />
            <span>
              <strong>{first + i}</strong> {name}
            </span>
            <Stars count={stars} />
          </button>
        </li>
      ))}
    </ol>
  );
}
