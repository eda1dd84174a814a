import { useEffect, useRef, useState } from "preact/hooks";
import { isRefusal, type Refusal } from "../../../shared/net/refusal";
import { stopWork } from "./work";

interface Outcome<Answer> {
  answer?: Answer;
  refusal?: Refusal;
}

/**
 * Asks again whenever `question` is another function, so make it with `useCallback`. One request
 * is out at a time, since each may be seconds of work. The last outcome stays while it is `busy`.
 */
export function useAnswer<Answer>(question: () => Promise<Answer>) {
  const [last, setLast] = useState<Outcome<Answer> & { to?: unknown }>({});
  const asking = useRef(false);

  useEffect(() => stopWork, [question]);
  useEffect(() => {
    if (asking.current || last.to === question) return;
    asking.current = true;
    const refused = (error: unknown) => {
      if (!isRefusal(error)) throw error;
      return { refusal: error };
    };
    void question()
      .then((answer) => ({ answer }), refused)
      .then((outcome) => {
        asking.current = false;
        const stopped = "refusal" in outcome && outcome.refusal.code === "cancelled";
        setLast((last) => (stopped ? { ...last, to: null } : { ...outcome, to: question }));
      });
  }, [question, last]);

  return { answer: last.answer, refusal: last.refusal, busy: last.to !== question };
}
