import type { GameTotals } from "@core/custom";
import gift from "@pictures/wrapped-gift";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { ModeLink } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import { DeletableRow } from "../../shell/ui/saved-item-row";
import { PATH } from "./link";
import "./list.css";
import type { ScriptedStore } from "./store";

interface Props {
  store: ScriptedStore;
  isPlaying: boolean;
}

/**
 * Lists the scripted modes that the player has received, as rows of the menu. Of those that share a
 * name, the one that was played last has the row, and the others are folded under it.
 */
export function ReceivedModes(props: Props): JSX.Element {
  const versionsByName = new Map<string, number[]>();
  for (const [index, { title }] of props.store.now.value.modes.entries()) {
    versionsByName.set(title.name, [...(versionsByName.get(title.name) ?? []), index]);
  }
  return (
    <>
      {[...versionsByName].map(([name, [latest = 0, ...others]]) => (
        <div key={name} class="received-mode">
          <ModeRow {...props} index={latest} />
          {others.length > 0 && (
            <details>
              <summary>{t("dig.custom.otherVersions", { count: others.length })}</summary>
              {others.map((index, place) => (
                <ModeRow key={index} {...props} index={index} version={place + 1} />
              ))}
            </details>
          )}
        </div>
      ))}
    </>
  );
}

function ModeRow(props: Props & { index: number; version?: number }): JSX.Element | null {
  const { store, isPlaying, index, version } = props;
  const mode = store.now.value.modes[index];
  if (!mode) return null;
  const { script, title, totals } = mode;
  const name = version ? t("dig.custom.otherVersion", { name: title.name, version }) : title.name;
  return (
    <DeletableRow
      key={JSON.stringify(script)}
      name={name}
      onDelete={() => store.send("deleteMode", { index })}
    >
      <ModeLink
        icon={<Picture art={gift} />}
        name={name}
        summary={title.rules}
        tags={recordsOf(totals)}
        path={PATH}
        isCurrent={isPlaying && index === 0}
        onClick={() => store.send("chooseMode", { index })}
      />
    </DeletableRow>
  );
}

function recordsOf({ played, won, best }: GameTotals): string[] {
  if (played === 0) return [];
  return [
    t("dig.custom.record", { won, played }),
    ...(best === null ? [] : [t("dig.run.best", { score: best })]),
  ];
}
