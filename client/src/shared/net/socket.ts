import { decode, encode } from "@msgpack/msgpack";
import type { Values } from "../language/catalogue";
import type { Fields, Message } from "./protocol";
import { Refusal } from "./refusal";

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));
}

interface Listener {
  opened(): void;
  pushed(message: Message): void;
  closed(code: number): void;
}

/** One WebSocket, from opening to closing. What it leaves unanswered never settles. */
export class Socket {
  /** When anything last arrived, by `performance.now()`. */
  heardAt = performance.now();
  private readonly ws: WebSocket;
  private readonly waiting = new Map<unknown, (answer: Message) => void>();

  constructor(listener: Listener) {
    this.ws = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`, "gridhall.v1");
    this.ws.binaryType = "arraybuffer";
    this.ws.onopen = () => listener.opened();
    this.ws.onclose = ({ code }) => listener.closed(code);
    this.ws.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      const message = decode(data) as Message;
      if (message.type !== "ok" && message.type !== "error") return listener.pushed(message);
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    };
  }

  /** Bytes that have not left yet. */
  get backlog(): number {
    return this.ws.bufferedAmount;
  }

  ask<Answer>(type: string, fields: Fields = {}, id = newId()): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (answer) => {
        if (answer.type === "ok") return resolve(answer as Answer);
        const text = String(answer.text ?? answer.message);
        const { values, retry_after } = answer as { values?: Values; retry_after?: number };
        reject(new Refusal(String(answer.code), text, values, retry_after));
      });
      if (this.ws.readyState !== WebSocket.OPEN) return;
      this.ws.send(encode({ ...fields, type, id }, { ignoreUndefined: true }));
    });
  }

  /** Closing a dead socket can take minutes, so nobody waits to hear of it. */
  abandon(): void {
    this.ws.onopen = this.ws.onclose = this.ws.onmessage = null;
    this.ws.close();
  }
}
