import type { LevelList, LevelListItem } from "@core/campaign";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../shell/files";
import { t } from "../../shell/messages";
import { useClose } from "../../shell/ui/dialog";
import { FieldError } from "../../shell/ui/fields";
import { builtInText, levelTitle } from "../level-text";
import { type CampaignStore, MAX_LEVEL_BYTES } from "../store";
import { LevelMap, type MappedLevel } from "./level-map";
import "./levels.css";

interface Props {
  campaign: CampaignStore;
  list: LevelList;
}

/** A row that unfolds into every level. Its props are missing until the campaign has loaded. */
export function LevelChooser({ campaign, list }: Partial<Props>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="level-chooser" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="list-row">
        <strong>{t("graph.levels.choose")}</strong> {list && <StarCount levels={list.builtIn} />}
      </summary>
      {isOpen && campaign && list && <Levels campaign={campaign} list={list} />}
    </details>
  );
}

function Levels({ campaign, list: { builtIn, shared, chapters } }: Props): JSX.Element {
  const close = useClose();
  const [reason, setReason] = useState<string>();
  const play = (): void => {
    location.assign("#/graph/campaign");
    close();
  };
  const mapped = ({ id, stars }: LevelListItem, title: string): MappedLevel => ({
    id,
    title,
    stars,
    isCurrent: id === campaign.now.peek().level.id,
    onOpen: () => {
      campaign.send("openLevel", { id });
      play();
    },
  });

  return (
    <div class="chapters">
      {chapters.map(({ first, id }, index) => {
        const levels = builtIn.slice(first - 1, (chapters[index + 1]?.first ?? Infinity) - 1);
        return (
          <section key={id}>
            <h3>
              {t(`levels.chapter.${id}`)} <StarCount levels={levels} />
            </h3>
            <LevelMap
              levels={levels.map((level, i) =>
                mapped(level, levelTitle(builtInText(level.id).name, first + i)),
              )}
            />
          </section>
        );
      })}
      {shared.length > 0 && (
        <section>
          <h3>{t("graph.levels.shared")}</h3>
          <LevelMap levels={shared.map((level) => mapped(level, levelTitle(level.name)))} />
        </section>
      )}
      <FileButton
        label={t("graph.levels.fromFile")}
        mostBytes={MAX_LEVEL_BYTES}
        read={(data) => campaign.send("playLevelFile", { isDraft: false, data })}
        onDone={(refusal) => (refusal ? setReason(refusal) : play())}
      />
      {reason && <FieldError>{t("graph.file.failed", { reason })}</FieldError>}
    </div>
  );
}

function StarCount({ levels }: { levels: LevelListItem[] }): JSX.Element {
  const earned = levels.reduce((sum, { stars }) => sum + stars, 0);
  return <span class="tag">{t("graph.levels.stars", { earned, total: 3 * levels.length })}</span>;
}
