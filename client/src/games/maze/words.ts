import { language } from "../../shared/language/catalogue";
import { Refusal } from "../../shared/net/refusal";
import type { Size } from "./model/grid";
import type { Note, Progress } from "./model/messages";
import { isKnown } from "./model/solvers";
import { t } from "./texts";

let format: { tag: string; numbers: Intl.NumberFormat } | undefined;

/** The formatter is kept, because making one costs a good part of a frame. */
export function number(value: number): string {
  const { tag } = language.value;
  if (format?.tag !== tag) {
    format = { tag, numbers: new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }) };
  }
  return format.numbers.format(value);
}

export const solverName = (algorithm: string): string =>
  isKnown(algorithm) ? t(algorithm) : algorithm;

export const titleOf = ({ title, width, height }: Size & { title: string }): string =>
  title || t("title", { width, height });

export const progressWords = ({ done, waiting }: Progress): string =>
  t(waiting ? "waitingForTurn" : "workingOn", { percent: Math.floor(100 * done) });

export const wordsOf = ({ text, values }: Note): string => new Refusal("note", text, values).words;
