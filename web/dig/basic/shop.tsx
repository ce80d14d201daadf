import type { ProspectorView, Upgrade, UpgradeView } from "@core/dig";
import pick from "@pictures/pick";
import { Store as Stall } from "lucide-preact";
import type { JSX } from "preact";
import { rich, t } from "../../shell/messages";
import { Button, WithBadge } from "../../shell/ui/button";
import { Dialog, DialogButton } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import { type Art, Picture } from "../../shell/ui/picture";
import { toolPictures } from "../art/pictures";
import { PebbleIcon } from "../art/sprites";
import { exact } from "../numbers";
import "./shop.css";
import type { BasicStore } from "./store";

interface Props {
  store: BasicStore;
  mode: ProspectorView;
}

const pictures: Record<Upgrade, Art> = {
  digs: toolPictures.trowel,
  pick,
  scanner: toolPictures.scanner,
};

/** Opens Prospector's shop. It has a dot when the player can afford an upgrade. */
export function ShopButton({ store, mode }: Props): JSX.Element {
  return (
    <WithBadge on={mode.upgrades.some(({ affordable }) => affordable)}>
      <DialogButton icon={Stall} label={t("dig.shop.title")} tip={t("dig.shop.tip")} hotkey="U">
        <Shop {...{ store, mode }} />
      </DialogButton>
    </WithBadge>
  );
}

function Shop({ store, mode }: Props): JSX.Element {
  return (
    <Dialog title={t("dig.shop.title")}>
      <p role="status">{rich("dig.shop.bag", { pebbles: mode.purse })}</p>
      {mode.upgrades.map((offer) => (
        <UpgradeRow
          key={offer.upgrade}
          offer={offer}
          onBuy={() => store.send("buyUpgrade", { upgrade: offer.upgrade })}
        />
      ))}
      <p class="about">{t("dig.shop.about")}</p>
    </Dialog>
  );
}

function UpgradeRow({ offer, onBuy }: { offer: UpgradeView; onBuy: () => void }): JSX.Element {
  const name = t(`dig.shop.${offer.upgrade}.name`);
  const amount = offer.price === null ? offer.effect : offer.nextEffect;
  return (
    <div class="upgrade-row">
      <Picture art={pictures[offer.upgrade]} />
      <p>
        <strong>{name}</strong>{" "}
        <span class="tag">{t("dig.shop.level", { level: offer.level, top: offer.topLevel })}</span>
        <span class="about">{t(`dig.shop.${offer.upgrade}.effect`, { amount })}</span>
      </p>
      {offer.price !== null && (
        <Button primary disabled={!offer.affordable} onClick={onBuy}>
          <span class="visually-hidden">
            {t("dig.shop.buy", { upgrade: name, price: offer.price })}
          </span>
          <span aria-hidden="true">
            <PebbleIcon /> {exact(offer.price)}
          </span>
        </Button>
      )}
    </div>
  );
}
