import { Code, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { Header } from "../../shell/header";
import { t, textOf } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { ShareLink } from "../../shell/ui/share";
import { shortened } from "../../shell/words";
import { Help } from "../round/help";
import type { HeaderMenu } from "../round/screen";
import { PATH } from "./link";
import { ScriptedRound, useRestoredRound } from "./round";
import type { ScriptedStore } from "./store";

interface Props {
  store: ScriptedStore;
  menu: HeaderMenu;
}

/** The screen of a scripted mode that the player has received by a link. */
export function ScriptedScreen({ store, menu }: Props): JSX.Element {
  const hasRound = useRestoredRound(store);
  const { mode } = store;
  const error = store.output.value?.error;
  const openScript = (): void => location.assign(linkTo("workshop", store.link()));
  const scriptButton = { icon: Code, onClick: openScript, children: t("dig.custom.code.tip") };
  const header = (
    <Header store={store} caption={mode && shortened(mode.title.name, 14)} {...menu}>
      {hasRound && (
        <Help store={store} credit={t("dig.custom.credit")}>
          <h3>{mode?.title.name}</h3>
          <p>
            {mode?.title.rules} {t("dig.custom.goal", { target: store.round.quota })}
          </p>
          <Button {...scriptButton} />
        </Help>
      )}
      {mode && (
        <IconButton
          icon={RotateCcw}
          label={t("dig.custom.newRound")}
          onClick={() => store.redeal()}
        />
      )}
    </Header>
  );

  if (!hasRound) {
    return (
      <div class="screen">
        {header}
        <main class="message-page">
          <h2>{mode ? mode.title.name : t("dig.custom.none")}</h2>
          <p role="status">
            {!mode && t("dig.custom.none.detail")}
            {mode &&
              (error
                ? t("dig.custom.failed", { reason: textOf(error.message) })
                : t("dig.custom.loading"))}
          </p>
          {!mode && (
            <Button icon={Code} onClick={() => location.assign("#/workshop")}>
              {t("dig.mode.workshop")}
            </Button>
          )}
          {mode && error && <Button {...scriptButton} />}
        </main>
      </div>
    );
  }

  const { ending, lastMove, tools } = store.round;
  const hasRoomForScript = !lastMove && tools.length <= 1;
  const extraButtons = (
    <>
      {(ending || error || hasRoomForScript) && (
        <IconButton
          icon={Code}
          label={t("dig.custom.code")}
          tip={t("dig.custom.code.tip")}
          onClick={openScript}
        />
      )}
      {ending && <ChallengeButton store={store} isShort />}
    </>
  );
  return <ScriptedRound {...{ store, header }} always={extraButtons} />;
}

export function ShareMode({ store }: { store: { link(): string | undefined } }): JSX.Element {
  return (
    <ShareLink
      title={t("dig.custom.share")}
      about={t("dig.custom.share.about")}
      store={store}
      path={PATH}
    />
  );
}
