import type { Point, StructView } from "@core/classic";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { BareButton } from "../../shell/ui/button";
import { amount, output, tileName } from "../format";
import { colors } from "../map/colors";
import { classicNameOf } from "../pieces";
import type { WorldStore } from "../store";
import "./query.css";

/** The minimum gap between the panel and the queried struct, in pixels. */
const CLEARANCE = 24;

/** The legend's labels, in the order of `colors.relations`. */
const RELATIONS = ["unrelated", "ancestors", "children", "cycle"] as const;

export function QueryPanel({
  store,
  query,
}: {
  store: WorldStore;
  query: StructView;
}): JSX.Element {
  const { kind, tile, active, senders, receivers, progress, cost } = query;
  const close = (): void => void store.send("closeQuery", {});
  useHotkeys({ escape: close });

  // On a small screen the panel may cover the queried struct, so the map is panned to uncover it.
  // A query that was restored from a save leaves the view where the player had it.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = panel.current?.getBoundingClientRect();
    const map = panel.current?.closest("main")?.getBoundingClientRect();
    const { cause } = store.now.peek();
    if (!box || !map || (cause !== "pointerUp" && cause !== "pressCursor")) return;
    const x = box.right + CLEARANCE - (map.left + query.at.x);
    const y = box.bottom + CLEARANCE - (map.top + query.at.y);
    const hasRoomBeside = box.right + 2 * CLEARANCE < map.right;
    if (x > 0 && y > 0) store.stream("panCamera", hasRoomBeside ? { x, y: 0 } : { x: 0, y });
  }, [store, tileName(tile)]);

  const share = (used: number, most: number): string => t("classic.query.share", { used, most });
  const facts = [
    [t("classic.query.position"), tileName(tile)],
    [t("classic.query.range"), t("classic.query.tiles", { range: query.range })],
    [t("classic.query.inbound"), share(senders.length, query.maxInbound)],
    [t("classic.query.outbound"), share(receivers.length, query.maxOutbound)],
    [t("classic.query.currency"), amount(query.currency)],
    [t("classic.query.output"), t("classic.query.perSecond", { amount: output(query.output) })],
    [t("classic.query.progress"), cost > 0 ? share(progress, cost) : t("classic.query.complete")],
    [t("classic.query.cost"), cost > 0 ? String(cost) : t("classic.query.noCost")],
  ];
  const remover = (end: "from" | "to", other: Point): JSX.Element => {
    const place = tileName(other);
    const connection = end === "from" ? { from: other, to: tile } : { from: tile, to: other };
    return (
      <button
        key={place}
        type="button"
        aria-label={t(`classic.query.${end}.remove`, { place })}
        onClick={() => store.send("disconnect", connection)}
      >
        {t(`classic.query.${end}`, { place })} <X size={14} strokeWidth={3} aria-hidden />
      </button>
    );
  };

  return (
    <section ref={panel} class="panel query" aria-label={t("classic.tool.query")}>
      <div class="query-head">
        <h2>{classicNameOf(kind)}</h2>{" "}
        <span class={active ? "status active" : "status"}>
          {t(active ? "classic.query.active" : "classic.query.building")}
        </span>
        <BareButton label={t("classic.query.close")} size={20} onClick={close} />
      </div>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="query-links">
        {senders.map((from) => remover("from", from))}
        {receivers.map((to) => remover("to", to))}
      </div>
      <ul class="legend" aria-label={t("classic.query.legend")}>
        {([1, 2, 3, 0] as const).map((relation) => (
          <li key={relation} style={{ "--color": colors.relations[relation] }}>
            {t(`classic.relation.${RELATIONS[relation]}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
