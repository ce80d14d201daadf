import { LayoutGrid, Share2, Trophy } from "lucide-preact";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { useHotkeys } from "../hotkeys";
import { Button } from "./button";
import { DialogButton, useDialog } from "./dialog";

const Footer = createContext<ComponentChildren>(null);

interface Props {
  /** The dialog of the game's records. */
  records: JSX.Element;
  /** The dialog that shares what is on screen, if that can be shared. */
  share?: JSX.Element | false;
  /** The dialog of the game's modes, which has a `ModesFooter`. */
  children: JSX.Element;
}

/** The header's Modes button, which also leads to the game's Records and Share dialogs. */
export function ModesButton({ records, share, children }: Props): JSX.Element {
  const [openRecords, shownRecords] = useDialog(records);
  const [openShare, shownShare] = useDialog(share);
  useHotkeys({ b: openRecords, s: share ? openShare : undefined });
  const footer = (
    <>
      <Button icon={Trophy} onClick={openRecords}>
        Records
      </Button>
      {share && (
        <Button icon={Share2} onClick={openShare}>
          Share
        </Button>
      )}
    </>
  );
  return (
    <Footer value={footer}>
      <DialogButton icon={LayoutGrid} label="Modes" tip="Modes, records and sharing" hotkey="G">
        {children}
      </DialogButton>
      {shownRecords}
      {shownShare}
    </Footer>
  );
}

export function ModesFooter(): JSX.Element {
  return <>{useContext(Footer)}</>;
}
