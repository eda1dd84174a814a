import { texts } from "../texts";
import type { Fields } from "./protocol";
import { isRefusal, Refusal } from "./refusal";
import { newId, type Socket } from "./socket";

const t = texts("common");

/** The server knows a repeated id for ten minutes. After that a resend could act twice. */
const RESEND_FOR_MS = 9 * 60_000;
/**
 * A server that finds a request too fast refuses all others for a second. With no more than these
 * under way, none is still to arrive after that, when it would overtake the refused one.
 */
const MOST_IN_FLIGHT = 100;

interface Letter {
  type: string;
  fields: Fields;
  firstSentAt?: number;
  resolve(answer: never): void;
  reject(error: unknown): void;
}

/** Requests that have no answer yet, in order. They outlive any one socket. */
export class Outbox {
  private readonly letters = new Map<string, Letter>();
  private readonly inFlight = new Set<string>();
  private socket: Socket | null = null;
  private pause: number | undefined;

  constructor(private readonly onUnavailable: () => void) {}

  add<Answer>(type: string, fields: Fields): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.letters.set(newId(), { type, fields, resolve, reject });
      this.sendNext();
    });
  }

  hold(): void {
    this.socket = null;
    this.inFlight.clear();
    clearTimeout(this.pause);
    this.pause = undefined;
  }

  /** Send what is waiting, and newer requests as they come. Resolves at the first real answer. */
  async flow(socket: Socket): Promise<void> {
    this.hold();
    this.socket = socket;
    await this.sendNext()[0];
  }

  private sendNext(): Promise<void>[] {
    const answers = [];
    for (const [id, letter] of this.letters) {
      if (!this.socket || this.pause || this.inFlight.size >= MOST_IN_FLIGHT) break;
      if (this.inFlight.has(id)) continue;
      letter.firstSentAt ??= Date.now();
      if (Date.now() - letter.firstSentAt > RESEND_FOR_MS) {
        this.letters.delete(id);
        letter.reject(new Refusal("late", t("tooLate")));
      } else answers.push(this.send(this.socket, id, letter));
    }
    return answers;
  }

  private async send(socket: Socket, id: string, letter: Letter): Promise<void> {
    this.inFlight.add(id);
    try {
      letter.resolve(await socket.ask<never>(letter.type, letter.fields, id));
      this.letters.delete(id);
    } catch (error) {
      if (isRefusal(error, "unavailable")) return this.onUnavailable();
      if (isRefusal(error) && error.retryAfter) this.wait(error.retryAfter);
      else {
        letter.reject(error);
        this.letters.delete(id);
      }
    }
    this.inFlight.delete(id);
    this.sendNext();
  }

  private wait(milliseconds: number): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.sendNext();
    }, milliseconds);
  }
}
