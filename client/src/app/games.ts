import { gomoku } from "../games/gomoku";
import { maze } from "../games/maze";
import type { AnyKind } from "../shared/kind";

export const games: AnyKind[] = [gomoku, maze];
