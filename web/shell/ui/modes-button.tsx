import { ChartLine, LayoutGrid, Share2 } from "lucide-preact";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { useHotkeys } from "../hotkeys";
import { route } from "../route";
import { Button } from "./button";
import { closeDialog, DialogButton, useDialog } from "./dialog";

const Footer = createContext<ComponentChildren>(null);

interface Props {
  /** The dialog that shares what is on screen, if that can be shared. */
  share?: JSX.Element | false;
  /** The dialog of the game's modes, which has a `ModesFooter`. */
  children: JSX.Element;
}

function showProgress(): void {
  closeDialog();
  location.assign(`#/progress/${route.peek().game.id}`);
}

/** The header's Modes button, which also leads to the progress page and the Share dialog. */
export function ModesButton({ share, children }: Props): JSX.Element {
  const [openShare, shownShare] = useDialog(share);
  useHotkeys({ b: showProgress, s: share ? openShare : undefined });
  const footer = (
    <>
      <Button icon={ChartLine} onClick={showProgress}>
        Progress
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
      <DialogButton icon={LayoutGrid} label="Modes" tip="Modes, progress and sharing" hotkey="G">
        {children}
      </DialogButton>
      {shownShare}
    </Footer>
  );
}

export function ModesFooter(): JSX.Element {
  return <>{useContext(Footer)}</>;
}
