import { useEffect, useState } from "preact/hooks";
import { isRefusal, type Refusal } from "../net/refusal";

const FLEETING_MS = 5_000;

/** Why something was refused, to be put next to where it was tried. */
export function InlineRefusal({ words }: { words: string | null }) {
  if (!words) return null;
  return (
    <p class="refusal" role="alert">
      {words}
    </p>
  );
}

/**
 * Runs requests for a control, and keeps the last refusal for `InlineRefusal`. A form's stays while
 * the user corrects it. A button has nothing to correct, so its refusal is `fleeting`.
 */
export function useAction({ fleeting = false } = {}) {
  const [running, setRunning] = useState(0);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    if (!(fleeting && refusal)) return;
    const timer = setTimeout(() => setRefusal(null), FLEETING_MS);
    return () => clearTimeout(timer);
  }, [fleeting, refusal]);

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
