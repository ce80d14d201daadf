import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { messageOf, t } from "./messages";
import { Button } from "./ui/button";

/** The same limit as the core's `kMaxTextFileBytes`. */
const MOST_TEXT_BYTES = 32 << 20;

interface Props {
  label: string;
  /**
   * The size limit. At most one byte more is read, which is enough for the core to reject the file.
   */
  mostBytes?: number;
  /** Handles the file's bytes. To reject them, it returns or throws the reason. */
  read: (data: Uint8Array, fileName: string) => string | undefined | Promise<undefined>;
  /** Called afterwards with an error message that names the file, or with undefined on success. */
  onDone: (problem: string | undefined) => void;
}

/** A button that lets the player choose a file. */
export function FileButton({
  label,
  mostBytes = MOST_TEXT_BYTES,
  read,
  onDone,
}: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = async (file: File): Promise<void> => {
    let reason: string | undefined;
    try {
      const bytes = new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
      reason = await read(bytes, file.name);
    } catch (error) {
      reason = messageOf(error);
    }
    onDone(reason && t("common.file.cannotOpen", { name: file.name, reason }));
  };
  return (
    <>
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget: field }) => {
          if (field.files?.[0]) await take(field.files[0]);
          field.value = "";
        }}
      />
    </>
  );
}

export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
