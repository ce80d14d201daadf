import type { Point, StructView } from "@core/classic";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { BareButton } from "../../shell/ui/button";
import { amount, output, tileName } from "../format";
import { colors } from "../map/colors";
import type { WorldStore } from "../store";
import "./query.css";

/** The minimum gap between the panel and the queried struct, in pixels. */
const CLEARANCE = 24;

/** The legend's labels, in the order of `colors.relations`. */
const RELATIONS = ["Unrelated", "Ancestors", "Children", "Cycle"];

export function QueryPanel({
  store,
  query,
}: {
  store: WorldStore;
  query: StructView;
}): JSX.Element {
  const { title, tile, active, senders, receivers, progress, cost } = query;
  const close = (): void => void store.send("closeQuery", {});
  useHotkeys({ escape: close });

  // On a small screen the panel may cover the queried struct, so the map is panned to uncover it.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = panel.current?.getBoundingClientRect();
    const map = panel.current?.closest("main")?.getBoundingClientRect();
    if (!box || !map) return;
    const x = box.right + CLEARANCE - (map.left + query.at.x);
    const y = box.bottom + CLEARANCE - (map.top + query.at.y);
    const hasRoomBeside = box.right + 2 * CLEARANCE < map.right;
    if (x > 0 && y > 0) store.stream("panCamera", hasRoomBeside ? { x, y: 0 } : { x: 0, y });
  }, [store, tileName(tile)]);

  const facts = [
    ["Position", tileName(tile)],
    ["Range", `${query.range} tiles`],
    ["Inbound", `${senders.length} of ${query.maxInbound}`],
    ["Outbound", `${receivers.length} of ${query.maxOutbound}`],
    ["Currency", amount(query.currency)],
    ["Output", `${output(query.output)}/s`],
    ["Build progress", cost > 0 ? `${progress} of ${cost}` : "none needed"],
    ["Cost", cost > 0 ? String(cost) : "not for sale"],
  ];
  const remover = (label: string, from: Point, to: Point): JSX.Element => (
    <button
      key={label}
      type="button"
      aria-label={`Remove the connection ${label}`}
      onClick={() => store.send("disconnect", { from, to })}
    >
      {label} <X size={14} strokeWidth={3} aria-hidden />
    </button>
  );

  return (
    <section ref={panel} class="panel query" aria-label="Query">
      <div class="query-head">
        <h2>{title}</h2>{" "}
        <span class={active ? "status active" : "status"}>{active ? "ACTIVE" : "BUILDING"}</span>
        <BareButton label="Close the query" size={20} onClick={close} />
      </div>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="query-links">
        {senders.map((from) => remover(`from ${tileName(from)}`, from, tile))}
        {receivers.map((to) => remover(`to ${tileName(to)}`, tile, to))}
      </div>
      <ul class="legend" aria-label="Legend">
        {[1, 2, 3, 0].map((relation) => (
          <li key={relation} style={{ "--color": colors.relations[relation] }}>
            {RELATIONS[relation]}
          </li>
        ))}
      </ul>
    </section>
  );
}
