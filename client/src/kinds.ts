import { gomoku } from "./gomoku";
import type { AnyKind } from "./kind";
import { maze } from "./maze";

export const kinds: AnyKind[] = [gomoku, maze];

export function kindNamed(name: string): AnyKind | undefined {
  return kinds.find((kind) => kind.name === name);
}
