import type { JSX } from "preact";
import { ResultShare } from "../expedition/share";
import type { HeaderMenu } from "../round/screen";
import { ReceivedModes } from "../scripted/list";
import { ShareMode } from "../scripted/screen";
import { Modes } from "./modes";
import type { ModeStores } from "./stores";

/** Returns what the header's menu holds while the `current` mode is on screen. */
export function menuOf(stores: ModeStores, current: keyof ModeStores): HeaderMenu {
  const { custom, expedition } = stores;
  const isOnDaily = expedition.now.value.daily !== null;
  const onChoose = (mode: string): void => {
    if (mode === "expedition" && isOnDaily) expedition.send("leaveDaily", {});
  };
  const modes = (
    <Modes
      current={current === "expedition" && isOnDaily ? undefined : current}
      onChoose={onChoose}
    >
      <ReceivedModes store={custom} isPlaying={current === "custom"} />
    </Modes>
  );
  return { modes, share: shareOf(stores, current) };
}

/** An ordinary round is shared only as a challenge, from its result. */
function shareOf(stores: ModeStores, current: keyof ModeStores): JSX.Element | false {
  if (current === "expedition") return <ResultShare store={stores.expedition} />;
  return current === "custom" && !!stores.custom.mode && <ShareMode store={stores.custom} />;
}
