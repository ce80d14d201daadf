import compass from "@pictures/compass";
import gem from "@pictures/gem-stone";
import hammerAndWrench from "@pictures/hammer-and-wrench";
import pick from "@pictures/pick";
import worldMap from "@pictures/world-map";
import type { JSX, RenderableProps } from "preact";
import { t } from "../../shell/messages";
import { ModeLink, ModeList } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import type { BasicMode } from "../basic/store";

export const modes: ["expedition", ...BasicMode[]] = [
  "expedition",
  "normal",
  "motherlode",
  "prospector",
];

const pictures = {
  expedition: compass,
  normal: pick,
  motherlode: gem,
  prospector: worldMap,
  workshop: hammerAndWrench,
};
type ModeName = keyof typeof pictures;

interface Props {
  current?: string;
  onChoose?: (mode: ModeName) => void;
}

/** Lists Dig's modes, then any children, and then the workshop. */
export function Modes({ current, onChoose, children }: RenderableProps<Props>): JSX.Element {
  const link = (mode: ModeName): JSX.Element => (
    <ModeLink
      key={mode}
      icon={<Picture art={pictures[mode]} />}
      name={t(`dig.mode.${mode}`)}
      summary={t(`dig.mode.${mode}.summary`)}
      path={mode === "workshop" ? mode : `dig/${mode}`}
      isMain={mode === "expedition"}
      isOriginal={mode === "normal"}
      isCurrent={mode === current}
      onClick={() => onChoose?.(mode)}
    />
  );
  return (
    <ModeList>
      {modes.map(link)}
      {children}
      {link("workshop")}
    </ModeList>
  );
}
