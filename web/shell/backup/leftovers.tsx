// The parts of Your saves that give access to stored saves which no game is using.
import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { encode } from "../core";
import { download } from "../files";
import { messageOf, t } from "../messages";
import { withDatabase } from "../storage/database";
import { REPLACED_KEY, readEveryRecord } from "../storage/revisions";
import { Button } from "../ui/button";
import { SavedItemRow } from "../ui/saved-item-row";

/** Returns the saves that an import by release dfd3420 replaced, as a backup file. */
async function loadReplaced(): Promise<string | undefined> {
  const stored = await withDatabase((database) => database.get("saves", REPLACED_KEY));
  const { shell: _settings, ...texts } = JSON.parse(stored ?? "{}").texts ?? {};
  const saves = Object.values(texts).filter((text) => text !== null);
  if (saves.length === 0) return undefined;
  return `{"format":"gridbox-backup","version":1,"records":[${saves.join()}]}`;
}

interface ReplacedProps {
  read: (backup: Uint8Array) => Promise<undefined>;
  onProblem: (problem: string) => void;
}

export function ReplacedSaves({ read, onProblem }: ReplacedProps): JSX.Element | null {
  const [backup, setBackup] = useState<string>();
  // If storage is blocked, the player has already been warned.
  useEffect(() => void loadReplaced().then(setBackup, () => undefined), []);
  if (!backup) return null;
  const restore = (): void =>
    void read(encode(backup)).catch((error) => onProblem(messageOf(error)));
  return (
    <>
      <p>{t("saves.replaced.about")}</p>
      <Button icon={History} onClick={restore}>
        {t("saves.replaced.restore")}
      </Button>
    </>
  );
}

interface DamagedSave {
  record: string;
  number: number;
  text: string | null;
}

async function loadDamaged(): Promise<DamagedSave[]> {
  const records = await withDatabase((database) =>
    readEveryRecord(database.transaction("damaged").store),
  );
  return [...records].flatMap(([record, revisions]) =>
    revisions.map((one) => ({ record, ...one })),
  );
}

export function DamagedSaves(): JSX.Element | null {
  const [saves, setSaves] = useState<DamagedSave[]>([]);
  const load = (): void => void loadDamaged().then(setSaves, () => undefined);
  useEffect(load, []);
  if (saves.length === 0) return null;
  const remove = ({ record, number }: DamagedSave): void =>
    void withDatabase((database) => database.delete("damaged", [record, number])).then(load, load);
  return (
    <>
      <h3>{t("saves.damaged.title")}</h3>
      <p class="about">{t("saves.damaged.about")}</p>
      {saves.map((save) => {
        const name = `${save.record}-${save.number}.json`;
        return (
          <SavedItemRow
            key={name}
            name={name}
            onOpen={() => download(name, "application/json", save.text ?? "")}
            onDelete={() => remove(save)}
          />
        );
      })}
    </>
  );
}
