import { texts } from "../texts";
import type { Fields } from "./protocol";
import { isRefusal, Refusal } from "./refusal";
import { newId, type Socket } from "./socket";

const t = texts("common");

/** The server knows a repeated id for ten minutes. After that a resend could act twice. */
const RESEND_FOR_MS = 9 * 60_000;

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
  private socket: Socket | null = null;

  constructor(private readonly onUnavailable: () => void) {}

  add<Answer>(type: string, fields: Fields): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const id = newId();
      const letter = { type, fields, resolve, reject };
      this.letters.set(id, letter);
      if (this.socket) void this.send(this.socket, id, letter);
    });
  }

  hold(): void {
    this.socket = null;
  }

  /** Send what is waiting, and newer requests as they come. Resolves at the first real answer. */
  async flow(socket: Socket): Promise<void> {
    this.socket = socket;
    const answers = [...this.letters].map(([id, letter]) => this.send(socket, id, letter));
    await answers[0];
  }

  private async send(socket: Socket, id: string, letter: Letter): Promise<void> {
    letter.firstSentAt ??= Date.now();
    try {
      if (Date.now() - letter.firstSentAt > RESEND_FOR_MS) throw new Refusal("late", t("tooLate"));
      letter.resolve(await socket.ask<never>(letter.type, letter.fields, id));
    } catch (error) {
      if (isRefusal(error, "unavailable")) return this.onUnavailable();
      letter.reject(error);
    }
    this.letters.delete(id);
  }
}
