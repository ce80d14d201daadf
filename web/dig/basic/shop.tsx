import type { ProspectorView, Upgrade, UpgradeView } from "@core/dig";
import { type LucideIcon, Pickaxe, Radar, Shovel, Store as Stall } from "lucide-preact";
import type { JSX } from "preact";
import { Button, WithBadge } from "../../shell/ui/button";
import { Dialog, DialogButton } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import { countOf } from "../../shell/words";
import { PebbleIcon } from "../art/sprites";
import { exact } from "../numbers";
import "./shop.css";
import type { BasicStore } from "./store";

interface Props {
  store: BasicStore;
  mode: ProspectorView;
}

const labels: Record<Upgrade, [icon: LucideIcon, name: string, effect: (n: number) => string]> = {
  digs: [Shovel, "More digs", (n) => `Start with ${n} digs`],
  pick: [Pickaxe, "Harder pick", (n) => `Each dig takes ${countOf(n, "hit point")}`],
  scanner: [Radar, "Scanner", (n) => `See into ${countOf(n, "square")} of 3×3 tiles a stack`],
};

/** Opens Prospector's shop. It has a dot when the player can afford an upgrade. */
export function ShopButton({ store, mode }: Props): JSX.Element {
  return (
    <WithBadge on={mode.upgrades.some(({ affordable }) => affordable)}>
      <DialogButton icon={Stall} label="Shop" tip="Buy upgrades" hotkey="U">
        <Shop {...{ store, mode }} />
      </DialogButton>
    </WithBadge>
  );
}

function Shop({ store, mode }: Props): JSX.Element {
  return (
    <Dialog title="Shop">
      <p role="status">
        Your purse holds <PebbleIcon /> <strong>{exact(mode.purse)}</strong>.
      </p>
      {mode.upgrades.map((offer) => (
        <UpgradeRow
          key={offer.upgrade}
          offer={offer}
          onBuy={() => store.send("buyUpgrade", { upgrade: offer.upgrade })}
        />
      ))}
      <p class="about">
        Pebble goes into your purse when a round ends. Upgrades count from the next stack that you
        start, but not in the daily one.
      </p>
    </Dialog>
  );
}

function UpgradeRow({ offer, onBuy }: { offer: UpgradeView; onBuy: () => void }): JSX.Element {
  const [Icon, name, effect] = labels[offer.upgrade];
  return (
    <div class="upgrade-row">
      <Icon size={30} aria-hidden />
      <p>
        <strong>{name}</strong>{" "}
        <span class="tag">
          {offer.level} of {offer.topLevel}
        </span>
        <span class="about">{effect(offer.price === null ? offer.effect : offer.nextEffect)}</span>
      </p>
      {offer.price !== null && (
        <Button primary disabled={!offer.affordable} onClick={onBuy}>
          <span class="visually-hidden">Buy {name.toLowerCase()} for </span>
          <PebbleIcon /> {exact(offer.price)}
        </Button>
      )}
    </div>
  );
}
