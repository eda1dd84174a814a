// Game records. The server reads and writes them: the page only carries the bytes.

import type { ByColour, Colour, Point, Verdict } from "../../../duel";
import type { Values } from "../../../shared/language/catalogue";
import { connection } from "../../../shared/net/connection";
import { Refusal } from "../../../shared/net/refusal";
import type { Rule } from "../game";
import type { History } from "../position";
import { t } from "../texts";

/** The server's limit. It is checked here too, because a far larger message ends the connection. */
const LARGEST_MIB = 1;

export interface RecordedGame {
  settings: History & { rule: Rule };
  playable: number;
  names: ByColour<string | null>;
  result: (Verdict & { line: readonly Point[] }) | null;
  stated: Colour | "draw" | null;
  warnings: readonly { text: string; values: Values }[];
}

export interface GameRecord {
  data: Uint8Array;
  games: readonly RecordedGame[];
}

export async function bytesOf(source: Blob): Promise<Uint8Array> {
  if (source.size > LARGEST_MIB * 2 ** 20) {
    throw new Refusal("too_large", t("recordTooLarge", { largest: LARGEST_MIB }));
  }
  const buffer = await source.arrayBuffer().catch(() => {
    throw new Refusal("bad_request", t("recordUnreadable"));
  });
  return new Uint8Array(buffer);
}

export async function readRecord(data: Uint8Array, rule?: string): Promise<GameRecord> {
  const { games } = await connection.request<GameRecord>("read_record", { data, rule });
  return { data, games };
}
