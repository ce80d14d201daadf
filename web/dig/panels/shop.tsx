import { type LucideIcon, Pickaxe, Radar, Shovel } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import "../../shell/ui/fields.css";
import type { Prospector, Upgrade, Ware } from "@core/dig";
import { countOf } from "../../shell/words";
import { PebbleIcon } from "../art/sprites";
import { exact } from "../numbers";
import type { Store } from "../store";
import "./shop.css";

const labels: Record<Upgrade, [icon: LucideIcon, name: string, effect: (n: number) => string]> = {
  digs: [Shovel, "More digs", (n) => `Start with ${n} digs`],
  pick: [Pickaxe, "Harder pick", (n) => `Each dig takes ${countOf(n, "hit point")}`],
  scanner: [Radar, "Scanner", (n) => `See into ${countOf(n, "square")} of 3×3 tiles a stack`],
};

export function Shop({ store, career }: { store: Store; career: Prospector }): JSX.Element {
  return (
    <Dialog title="Shop">
      <p role="status">
        Your purse holds <PebbleIcon /> <strong>{exact(career.purse)}</strong>.
      </p>
      {career.wares.map((ware) => (
        <Shelf
          key={ware.upgrade}
          ware={ware}
          onBuy={() => store.send("buy", { upgrade: ware.upgrade })}
        />
      ))}
      <p class="about">
        Pebble goes into your purse when a round ends. Upgrades count from the next stack that you
        start, but not in the daily one.
      </p>
    </Dialog>
  );
}

function Shelf({ ware, onBuy }: { ware: Ware; onBuy: () => void }): JSX.Element {
  const [Icon, name, effect] = labels[ware.upgrade];
  return (
    <div class="shelf">
      <Icon size={30} aria-hidden />
      <p>
        <strong>{name}</strong>{" "}
        <span class="tag">
          {ware.grade} of {ware.topGrade}
        </span>
        <span class="about">{effect(ware.price === null ? ware.effect : ware.nextEffect)}</span>
      </p>
      {ware.price !== null && (
        <Button primary once disabled={!ware.affordable} onClick={onBuy}>
          <span class="visually-hidden">Buy {name.toLowerCase()} for </span>
          <PebbleIcon /> {exact(ware.price)}
        </Button>
      )}
    </div>
  );
}
