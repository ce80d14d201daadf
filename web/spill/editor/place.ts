/** Returns a square's row and column as people count them, from 1. */
export function placeOf(cell: number, width: number): { row: number; column: number } {
  return { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
}
