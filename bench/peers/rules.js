// Freestyle gomoku on a board of SIZE × SIZE cells, held in a string or an array.

export const SIZE = 15;
export const FREE = ".";
export const STONES = "XO";

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const onBoard = (x, y) => x >= 0 && x < SIZE && y >= 0 && y < SIZE;

export function isLegal(board, x, y) {
  return Number.isInteger(x) && Number.isInteger(y) && onBoard(x, y) && board[y * SIZE + x] === FREE;
}

export function wins(board, x, y, stone) {
  return DIRECTIONS.some(
    ([dx, dy]) => run(board, x, y, dx, dy, stone) + run(board, x, y, -dx, -dy, stone) >= 4,
  );
}

function run(board, x, y, dx, dy, stone) {
  let length = 0;
  for (x += dx, y += dy; onBoard(x, y) && board[y * SIZE + x] === stone; x += dx, y += dy) length++;
  return length;
}
