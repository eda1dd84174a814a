import { useEffect, useState } from "preact/hooks";
import { connection } from "./connection";
import { me } from "./names";
import type { Fields } from "./protocol";
import { isRefusal, type Refusal } from "./refusal";

/** Ask whenever the fields or the user change. With null for fields, nothing is asked. */
export function useAnswer<Answer>(type: string, fields: Fields | null = {}) {
  const [got, setGot] = useState<{ answer?: Answer; refusal?: Refusal }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    if (!fields) return setGot({});
    connection.request<Answer>(type, fields).then(
      (answer) => isCurrent && setGot({ answer }),
      (refusal) => {
        if (!isRefusal(refusal)) throw refusal;
        if (isCurrent) setGot({ refusal });
      },
    );
    return () => {
      isCurrent = false;
    };
  }, [type, JSON.stringify(fields), me(), round]);
  return { ...got, askAgain: () => setRound((before) => before + 1) };
}
