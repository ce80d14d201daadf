import type { CheckedRecord } from "@core/saves";
import { Download, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../core";
import { FileButton } from "../files";
import { saveFailure } from "../storage/autosave";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/fields";
import { countOf, nothingChanged } from "../words";
import {
  exportEverything,
  lastReplaced,
  type Present,
  presentRecords,
  type Replaced,
  replaceRecords,
  type SavesCore,
} from "./transfer";

export { startSavesCore } from "./transfer";

/** `kMaxBackupMegabytes` in the core, which refuses any longer file. */
const MOST_BYTES = 128 << 20;

interface Props {
  core: SavesCore;
  onClose: () => void;
}

/** A record of the file, and the one in this browser that it would replace. */
interface Offer {
  incoming: CheckedRecord;
  present: Present | undefined;
  isChosen: boolean;
}

export function SavesDialog({ core, onClose }: Props): JSX.Element {
  const [offers, setOffers] = useState<Offer[]>();
  const [problem, setProblem] = useState<string>();
  const [news, setNews] = useState<string>();
  const [replaced, setReplaced] = useState<Replaced>();
  useEffect(() => void lastReplaced().then(setReplaced, () => undefined), [news]);

  const read = async (data: Uint8Array): Promise<undefined> => {
    const records = core.call("unpack", { data });
    const here = await presentRecords(core);
    setNews(undefined);
    setOffers(
      records.map((incoming) => ({
        incoming,
        present: here.get(incoming.name),
        isChosen: incoming.hasProgress,
      })),
    );
  };
  const replace = async ({ texts, isUndone }: Replaced, success: string): Promise<void> => {
    try {
      await replaceRecords(core, texts, isUndone);
      setProblem(undefined);
      setOffers(undefined);
      setNews(success);
    } catch (error) {
      setProblem(`that failed: ${messageOf(error).replace(/\.$/, "")}`);
    }
  };

  const chosen = offers?.filter(({ isChosen }) => isChosen).map(({ incoming }) => incoming) ?? [];
  const take = (): Promise<void> => {
    const texts = Object.fromEntries(chosen.map(({ name, text }) => [name, text]));
    return replace({ texts, isUndone: false }, `Imported ${countOf(chosen.length, "save")}.`);
  };
  const swapBack = ({ texts, isUndone }: Replaced): Promise<void> =>
    replace({ texts, isUndone: !isUndone }, `The import is ${isUndone ? "back" : "undone"}.`);

  const footer = offers ? (
    <Button primary once disabled={chosen.length === 0} onClick={take}>
      Replace my saves
    </Button>
  ) : (
    <>
      <Button icon={Download} primary onClick={exportEverything}>
        Export
      </Button>
      <FileButton label="Import…" mostBytes={MOST_BYTES} read={read} onDone={setProblem} />
    </>
  );
  return (
    <Dialog
      title={offers ? "Import these?" : "Your saves"}
      onClose={onClose}
      problem={nothingChanged(problem)}
      footer={footer}
    >
      <strong role="status" hidden={!news}>
        {news}
      </strong>
      {replaced && !offers && (
        <Button icon={replaced.isUndone ? Redo2 : Undo2} once onClick={() => swapBack(replaced)}>
          {replaced.isUndone ? "Redo" : "Undo"} the last import
        </Button>
      )}
      {offers ? <Offers offers={offers} onChange={setOffers} /> : <Introduction />}
    </Dialog>
  );
}

function Introduction(): JSX.Element {
  return (
    <>
      <p>
        {saveFailure.value
          ? "This browser is not saving your games now."
          : "Your games, records, settings, scripts and levels are saved in this browser as you play."}{" "}
        <strong>Export</strong> puts them all in one file, to keep or to import on another device.
      </p>
      <p class="about">
        A browser may clear them when it runs short of room, and Safari does after seven days
        without a visit. On an iPhone or iPad, the Home Screen app keeps saves of its own: export
        here, and import there.
      </p>
    </>
  );
}

function Offers({
  offers,
  onChange,
}: {
  offers: Offer[];
  onChange(offers: Offer[]): void;
}): JSX.Element {
  const about = ({ incoming, present }: Offer): string => {
    const here = present ? (present.checked?.summary ?? "a later release's save") : "nothing yet";
    return `In the file: ${incoming.hasProgress ? incoming.summary : "nothing yet"}. Here: ${here}.`;
  };
  return (
    <>
      <p>Each one that is on replaces what is here. You can undo that afterwards.</p>
      {offers.map((offer) => (
        <Switch
          key={offer.incoming.name}
          label={offer.incoming.title}
          about={about(offer)}
          on={offer.isChosen}
          onChange={(isChosen) =>
            onChange(offers.map((one) => (one === offer ? { ...offer, isChosen } : one)))
          }
        />
      ))}
    </>
  );
}
