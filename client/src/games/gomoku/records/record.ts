// Game records. The server reads and writes them: the page only carries the bytes.

import type { ByColour, Colour, Point, Verdict } from "../../../duel";
import type { Values } from "../../../shared/language/catalogue";
import { connection } from "../../../shared/net/connection";
import { isRefusal, Refusal } from "../../../shared/net/refusal";
import type { Rule } from "../game";
import type { History } from "../position";
import { t } from "../texts";

/** The server's limit. It is checked here too, because a far larger message ends the connection. */
const LARGEST_MIB = 8;

export interface RecordedGame {
  settings: History & { rule: Rule };
  playable: number;
  names: ByColour<string | null>;
  result: (Verdict & { line: readonly Point[] }) | null;
  stated: Colour | "draw" | null;
  warnings: readonly { text: string; values: Values }[];
}

export interface ListedGame {
  names: ByColour<string | null>;
  moves: number;
  /** The rule that the record itself names. */
  rule: Rule | null;
}

export type Lines = "one-game" | "game-per-line";

export interface GameRecord {
  data: Uint8Array;
  games: readonly ListedGame[];
  /** How move strings on several lines were read. */
  lines: Lines | null;
}

/** A record with one of its games open. */
export interface Reading {
  record: GameRecord;
  index: number;
  /** The rule that the reader picked. */
  rule?: string;
  /** One broken game leaves the rest of a collection to be picked from. */
  game: RecordedGame | Refusal;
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

export async function openRecord(data: Uint8Array, lines?: Lines, rule?: string): Promise<Reading> {
  const listed = await connection.request<GameRecord>("list_record", { data, lines });
  return openGame({ data, games: listed.games, lines: listed.lines }, 0, rule);
}

export async function openGame(record: GameRecord, index: number, rule?: string): Promise<Reading> {
  const fields = { data: record.data, lines: record.lines, game: index, rule };
  try {
    const { games } = await connection.request<{ games: [RecordedGame] }>("read_record", fields);
    return { record, index, rule, game: games[0] };
  } catch (error) {
    if (record.games.length === 1 || !isRefusal(error, "bad_request")) throw error;
    return { record, index, rule, game: error };
  }
}
