import type { BoardFormat } from "@core/boards";
import { Brush, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode, Refusal, tryRequest } from "../../shell/core";
import { FileButton } from "../../shell/files";
import { messageOf, t, textOf } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { Stepper } from "../../shell/ui/fields";
import { Thumbnail } from "../options/thumbnail";
import type { Paint } from "../schemes";
import { Tiles } from "../tiles";
import { BoardText, FormatChoice } from "./board-text";
import type { EditorStore } from "./store";

interface Props {
  store: EditorStore;
  paints: Paint[];
  symbols: boolean;
  onPlay: () => void;
}

/** The input to import: the typed text, or a file if one was chosen more recently. */
interface ImportSource {
  data: Uint8Array;
  text: string;
  fileName?: string;
}

export function ImportDialog({ store, paints, symbols, onPlay }: Props): JSX.Element {
  const close = useClose();
  const [source, setSource] = useState<ImportSource>({ data: encode(""), text: "" });
  const [format, setFormat] = useState<BoardFormat | null>(null);
  const [number, setNumber] = useState(1);
  const [failure, setFailure] = useState<string>();

  const isEmpty = !source.fileName && source.text.trim() === "";
  const file = useMemo(
    () =>
      isEmpty
        ? undefined
        : tryRequest(() => store.core.call("readBoardFile", { data: source.data, format })),
    [source, format],
  );
  const summary = file instanceof Refusal ? undefined : file;
  const choice = {
    index: Math.min(number, summary?.boards ?? 1) - 1,
    paints,
  };
  const outcome = summary ? tryRequest(() => store.core.call("previewImport", choice)) : file;
  const board = outcome && "data" in outcome ? outcome : undefined;
  const problem = failure ?? (outcome instanceof Refusal ? messageOf(outcome) : undefined);

  const tiles = board && new Tiles(board, board.data);
  const colors = new Set(Array.from({ length: tiles?.size ?? 0 }, (_, cell) => tiles?.color(cell)))
    .size;

  const take = (next: ImportSource): undefined => {
    setSource(next);
    setFailure(undefined);
  };
  const finish = (then?: () => void) => (): void => {
    const refusal = store.send("importBoard", choice);
    setFailure(refusal);
    if (refusal) return;
    close();
    then?.();
  };
  const footer = (
    <>
      <Button icon={Brush} disabled={!board} onClick={finish()}>
        {t("boards.import.edit")}
      </Button>
      <Button primary icon={Play} disabled={!board?.link} onClick={finish(onPlay)}>
        {t("boards.import.play")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("boards.import.title")} problem={problem} footer={footer}>
      <BoardText text={source.text} onInput={(text) => take({ data: encode(text), text })} />
      <div class="import-source">
        <FileButton
          label={t("boards.import.file")}
          read={(data, fileName) => take({ data, text: source.text, fileName })}
          onDone={setFailure}
        />
        <FormatChoice format={format} onChange={setFormat} />
      </div>
      {summary && summary.boards > 1 && (
        <Stepper
          label={t("boards.import.which")}
          value={choice.index + 1}
          range={[1, summary.boards]}
          onChange={setNumber}
        />
      )}
      <div class="import-result" role="status">
        {tiles && <Thumbnail display={{ tiles, paints, symbols }} size={132} />}
        <div>
          {source.fileName && <strong>{source.fileName}</strong>}
          {summary && summary.boards > 1 && (
            <p>{t("boards.import.count", { boards: summary.boards })}</p>
          )}
          {board && (
            <p>{t("boards.sizeAndColors", { width: board.width, height: board.height, colors })}</p>
          )}
          {board?.limit && <p>{t("boards.import.limit", { limit: board.limit })}</p>}
          {board && !board.link && <p>{t("boards.import.oneColor")}</p>}
          {summary?.notes.map(textOf).map((note) => (
            <p key={note} class="about">
              {note}
            </p>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
