// What the server has found out about a game. The page only shows it.
import { useEffect, useState } from "preact/hooks";
import type { Point } from "../../../duel";
import { connection } from "../../../shared/net/connection";
import type { Fields } from "../../../shared/net/protocol";
import { newId } from "../../../shared/net/socket";
import { useAction } from "../../../shared/ui";
import type { Rule } from "../game";
import type { History } from "../position";

export type Line = History & { rule: Rule };

/** After `ply` moves, the side to move has a proven win. */
export interface Win {
  ply: number;
  line: readonly Point[];
  new: boolean;
  missed: "certainly" | "perhaps" | null;
}

export interface Findings {
  /** From 0 to 1. */
  done: number;
  /** Black's, after each number of moves. They are estimates. */
  chances: readonly (number | null)[];
  wins: readonly Win[];
}

/** Without whatever else a room's state holds. */
export function lineOf({ width, height, rule, first, position, moves }: Line): Line {
  return { width, height, rule, first, position, moves };
}

export function winAt({ wins }: Findings, ply: number): Win | undefined {
  return wins.find((win) => win.ply === ply);
}

export function askSlowly<Answer>(type: string, fields: Fields): Promise<Answer> {
  return connection.outbox.add<Answer>({ id: newId(), type, fields, slow: true });
}

/** Asks for more until the analysis is whole. The server works only while somebody asks. */
export function useFindings(game: Line, room?: string) {
  const [findings, setFindings] = useState<Findings>({ done: 0, chances: [], wins: [] });
  const [attempt, setAttempt] = useState(0);
  const { run, refusal } = useAction();
  useEffect(() => {
    const subject = room ? { room } : { game: lineOf(game) };
    let isWanted = true;
    void run(async () => {
      for (let after = 0; isWanted && after < 1; ) {
        const found = await askSlowly<Findings>("analyse", { ...subject, after });
        setFindings(found);
        after = found.done;
      }
    });
    return () => {
      isWanted = false;
    };
  }, [attempt]);
  return { findings, refusal, retry: () => setAttempt(attempt + 1) };
}
