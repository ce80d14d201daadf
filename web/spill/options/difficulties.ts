import type { Difficulty } from "@core/spill";

export const difficulties: Record<Difficulty, { name: string; about: string }> = {
  easy: { name: "Easy", about: "Grabbing the most often wins" },
  normal: { name: "Normal", about: "Think two or three moves ahead" },
  hard: { name: "Hard", about: "Plan a route across the board" },
  perfect: { name: "Perfect", about: "Not one move to spare" },
  zen: { name: "Zen", about: "Take as many moves as you like" },
};
