import { Compass, Infinity as Endless, PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FileButton } from "../../shell/files";
import { Dialog, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import type { Station } from "@core/graph";
import { nothingChanged } from "../../shell/words";
import { MOST_LEVEL_BYTES, type Store } from "../store";
import { Stars } from "./goal";
import "./level-map.css";
import { Sketch } from "./sketch";

const modes = [
  ["classic", "Classic", "Grow without a goal", Endless],
  ["frontier", "Frontier", "Beacons without end", Compass],
  ["editor", "Editor", "Make a level", PencilRuler],
] as const;

/** The campaign as a line of stations, and the way to the other modes. */
export function LevelMap({ campaign }: { campaign: Store }): JSX.Element {
  const close = useClose();
  const [problem, setProblem] = useState<string>();
  const { designed, shared } = useMemo(() => campaign.core.call("getLevels", {}), [campaign]);
  const current = campaign.now.peek().goal?.level?.id;
  const play = (): void => {
    location.assign("#/graph/campaign");
    close();
  };
  const open = (id: string): void => {
    campaign.send("openLevel", { id });
    play();
  };
  const stars = designed.reduce((sum, level) => sum + level.stars, 0);
  return (
    <Dialog wide title="Levels" problem={nothingChanged(problem)}>
      <nav class="graph-modes" aria-label="Modes">
        {modes.map(([place, name, about, Icon]) => (
          <a key={place} href={`#/graph/${place}`} onClick={close}>
            <Icon aria-hidden /> <strong>{name}</strong> <span class="about">{about}</span>
          </a>
        ))}
      </nav>
      <h3>
        Campaign{" "}
        <span class="tag">
          {stars} of {3 * designed.length} stars
        </span>
      </h3>
      <Stations levels={designed} current={current} onChoose={open} />
      {shared.length > 0 && (
        <>
          <h3>From links and files</h3>
          <Stations levels={shared} current={current} onChoose={open} />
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

interface StationsProps {
  levels: Station[];
  current: string | undefined;
  onChoose: (id: string) => void;
}

function Stations({ levels, current, onChoose }: StationsProps): JSX.Element {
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
              <strong>{i + 1}</strong> {name}
            </span>
            <Stars count={stars} />
          </button>
        </li>
      ))}
    </ol>
  );
}
