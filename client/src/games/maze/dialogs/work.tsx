// A dialog's slow request: how far it has got, and stopping it. One dialog is open at a time.
import { signal } from "@preact/signals";
import { connection } from "../../../shared/net/connection";
import type { Fields } from "../../../shared/net/protocol";
import { newId } from "../../../shared/net/socket";
import type { Progress } from "../model/messages";
import { t } from "../texts";
import { progressWords } from "../words";

/** Only large work tells its progress. */
const large = signal<(Progress & { request: string }) | null>(null);
const unanswered = new Set<string>();

export async function askSlowly<Answer>(type: string, fields: Fields): Promise<Answer> {
  const id = newId();
  const listener = {
    code: id,
    enter: async () => {},
    receive(message: unknown) {
      if (unanswered.has(id)) large.value = { ...(message as Progress), request: id };
      else connection.tell("cancel", { request: id });
    },
  };
  unanswered.add(id);
  connection.subscribe(listener);
  try {
    return await connection.outbox.add<Answer>({ id, type, fields, slow: true });
  } finally {
    unanswered.delete(id);
    connection.unsubscribe(listener);
    if (large.peek()?.request === id) large.value = null;
  }
}

/** Small work is left to finish. Large work is cancelled when it next tells its progress. */
export function stopWork(): void {
  unanswered.clear();
  large.value = null;
}

export const isLarge = (): boolean => large.value !== null;

export function Working() {
  const progress = large.value;
  if (!progress) return <>{t("working")}</>;
  const words = progressWords(progress);
  return (
    <>
      {words}
      <progress class="maze-progress" value={progress.done} aria-label={words} />
    </>
  );
}
