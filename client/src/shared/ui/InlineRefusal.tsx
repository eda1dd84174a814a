import { useState } from "preact/hooks";
import { isRefusal, type Refusal } from "../net/refusal";

/** Why something was refused, to be put next to where it was tried. */
export function InlineRefusal({ words }: { words: string | null }) {
  if (!words) return null;
  return (
    <p class="refusal" role="alert">
      {words}
    </p>
  );
}

/** Runs requests for a control, and keeps the last refusal for `InlineRefusal`. */
export function useAction() {
  const [running, setRunning] = useState(0);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  /** Resolves with whether it was accepted. */
  async function run(action: () => Promise<unknown>): Promise<boolean> {
    setRefusal(null);
    setRunning((count) => count + 1);
    try {
      await action();
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      setRefusal(error);
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }

  return { run, busy: running > 0, refusal: refusal?.words ?? null, clear: () => setRefusal(null) };
}
