import { Camera, ImageUp, Type } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { chooseScreenshot, createPicker } from "./incoming-file";

const takePhoto = createPicker("environment");

interface Props {
  onText: () => void;
}

/** A button for each way to get a board. Only a phone or a tablet is offered its camera. */
export function SourceButtons({ onText, children }: RenderableProps<Props>): JSX.Element {
  return (
    <div class="solver-sources">
      <Button primary icon={ImageUp} onClick={chooseScreenshot}>
        {t("solver.source.screenshot")}
      </Button>
      {matchMedia("(pointer: coarse)").matches && (
        <Button icon={Camera} onClick={takePhoto}>
          {t("solver.source.photo")}
        </Button>
      )}
      <Button icon={Type} onClick={onText}>
        {t("solver.source.text")}
      </Button>
      {children}
    </div>
  );
}

export function SourcesDialog(props: Props): JSX.Element {
  return (
    <Dialog title={t("solver.source.title")}>
      <SourceButtons {...props} />
    </Dialog>
  );
}
