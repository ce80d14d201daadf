import type { JSX } from "preact";
import { DailyShare } from "../../shell/today/daily-share";
import { ResultShare } from "../expedition/share";
import type { HeaderMenu } from "../round/screen";
import { ReceivedModes } from "../scripted/list";
import { ShareMode } from "../scripted/screen";
import { Modes } from "./modes";
import type { ModeStores } from "./stores";

/** Returns what the header's menu holds while the `current` mode is on screen. */
export function menuOf(stores: ModeStores, current: keyof ModeStores): HeaderMenu {
  const { custom, prospector } = stores;
  const isOnDaily = prospector.now.value.daily !== null;
  const onChoose = (mode: string): void => {
    if (mode === "prospector" && isOnDaily) prospector.send("leaveDaily", {});
  };
  const modes = (
    <Modes
      current={current === "prospector" && isOnDaily ? undefined : current}
      onChoose={onChoose}
    >
      <ReceivedModes store={custom} isPlaying={current === "custom"} />
    </Modes>
  );
  return { modes, share: shareOf(stores, current) };
}

/** An ordinary round is shared only as a challenge, from its result. */
function shareOf(stores: ModeStores, current: keyof ModeStores): JSX.Element | false {
  const { daily } = stores.prospector.now.value;
  if (current === "expedition") return <ResultShare store={stores.expedition} />;
  if (current === "custom" && stores.custom.mode) return <ShareMode store={stores.custom} />;
  return current === "prospector" && daily !== null && <DailyShare game="dig" day={daily.day} />;
}
