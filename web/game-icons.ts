import type { GameEntry } from "./shell/route";

type Icon = GameEntry["icon"];

export const spillIcon: Icon = [
  ["M0 0h32v32H0z", "#1fa2ff"],
  ["M24 0h8v8h-8zM8 16h8v8H8zM16 24h8v8h-8z", "#ffd21f"],
  ["M16 8h8v16h-8z", "#ff3b5c"],
  ["M24 8h8v8h-8zM0 24h16v8H0z", "#2fd566"],
  ["M24 16h8v16h-8z", "#9b5cff"],
  ["M7 3c2 2.6 3 4.2 3 5.6a3 3 0 0 1-6 0C4 7.2 5 5.6 7 3z", "#fff"],
];

export const digIcon: Icon = [
  ["M0 0h32v8H0z", "#6fb545"],
  ["M0 8h32v11H0z", "#9a6238"],
  ["M0 19h32v13H0z", "#c4643c"],
  ["M12 0h8v12a4 4 0 0 1-8 0z", "#33220f"],
  ["M11 18h10l3 4-8 8-8-8z", "#3cc8f5"],
  ["M14 18h4l2 4-4 8-4-8z", "#b5f3ff"],
];

export const graphIcon: Icon = [
  ["M0 0h32v32H0z", "#24357a"],
  ["M11 9 32 2v14z", "#ffe27a99"],
  ["M0 25q12-6 24 1t8 2v4H0z", "#4f9a5f"],
  ["M9 12h4l2 14H7z", "#fff"],
  ["M8.6 15h4.8l.4 3H8.2zM7.7 21h6.6l.4 3H7.3z", "#e5384f"],
  ["M9 7h4v5H9z", "#ffd21f"],
  ["m8 7 3-4 3 4z", "#e5384f"],
];

export const workshopIcon: Icon = [
  ["M0 0h32v32H0z", "#3a2616"],
  ["m10 9 2 2-5 5 5 5-2 2-7-7zM22 9l7 7-7 7-2-2 5-5-5-5z", "#f6e7c8"],
  ["M12.5 16a3.5 3 0 1 0 7 0 3.5 3 0 0 0-7 0", "#ffc53d"],
];
