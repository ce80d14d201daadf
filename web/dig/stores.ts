import type { Store as Custom } from "./custom/store";
import type { Store as Expedition } from "./expedition/store";
import type { Mode, Store } from "./store";

/** A store for each of Dig's modes. */
export type Stores = Record<Mode, Store> & { expedition: Expedition; custom: Custom };
