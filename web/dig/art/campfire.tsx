import type { JSX } from "preact";
import { Mole } from "./sprites";

/** A picture of the mole by its tent at dusk. It is cropped from the top to fill its box. */
export function Campfire(): JSX.Element {
  return (
    <svg
      class="campfire"
      viewBox="0 0 400 160"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path d="M0 0h400v160H0z" fill="#3b2d78" />
      <path d="M0 92h400v68H0z" fill="#59408f" />
      <path
        d="M40 84h.1M92 62h.1M150 78h.1M214 50h.1M262 82h.1M372 70h.1M60 26h.1M170 22h.1M290 30h.1"
        stroke="#fff4dc"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d="M334 74a13 13 0 1 0 12 19 11 11 0 0 1-12-19" fill="#fff4dc" />
      <path d="M0 128l52-34 44 28 50-20 70 28 66-26 50 18 68-16v54H0z" fill="#2b2060" />
      <path d="M0 140q200-16 400 0v20H0z" fill="#3f7428" />
      <ellipse cx="232" cy="146" rx="74" ry="11" fill="#ffc53d40" />
      <path d="M84 148l44-62 44 62z" fill="#e89668" />
      <path d="M128 86l44 62h-44z" fill="#c96a42" />
      <path d="M114 148l14-36 14 36z" fill="#22150b" />
      <path
        d="M216 149l32-8M216 141l32 8"
        stroke="#63391c"
        stroke-width="5"
        stroke-linecap="round"
      />
      <path
        d="M232 104c4 12 14 16 14 27a14 13 0 0 1-28 0c0-7 5-9 6-15 3 2 4 4 4 7 3-5 4-11 4-19"
        fill="#ff9a2e"
      />
      <path d="M232 125c3 5 7 7 7 12a7 7 0 0 1-14 0c0-5 5-7 7-12" fill="#ffe27a" />
      <svg x="264" y="108" width="42" height="42" aria-hidden="true">
        <Mole />
      </svg>
    </svg>
  );
}
