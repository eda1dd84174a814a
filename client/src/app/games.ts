import { gomoku, hostedGomoku } from "../games/gomoku";
import { maze } from "../games/maze";
import { tournamentOf } from "../games/tournament";
import type { AnyKind } from "../shared/kind";

export const games: AnyKind[] = [gomoku, maze, tournamentOf(hostedGomoku)];
