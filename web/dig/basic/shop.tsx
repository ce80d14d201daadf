import type { ProspectorView, Upgrade, UpgradeView } from "@core/dig";
import { type LucideIcon, Pickaxe, Radar, Shovel, Store as Stall } from "lucide-preact";
import type { JSX } from "preact";
import { rich, t } from "../../shell/messages";
import { Button, WithBadge } from "../../shell/ui/button";
import { Dialog, DialogButton } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import { PebbleIcon } from "../art/sprites";
import { exact } from "../numbers";
import "./shop.css";
import type { BasicStore } from "./store";

interface Props {
  store: BasicStore;
  mode: ProspectorView;
}

const icons: Record<Upgrade, LucideIcon> = { digs: Shovel, pick: Pickaxe, scanner: Radar };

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
  const Icon = icons[offer.upgrade];
  const name = t(`dig.shop.${offer.upgrade}.name`);
  const amount = offer.price === null ? offer.effect : offer.nextEffect;
  return (
    <div class="upgrade-row">
      <Icon size={30} aria-hidden />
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
