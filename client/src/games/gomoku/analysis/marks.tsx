// The marks on moves, and the same in words.
import { colourOfMove } from "../../../duel";
import { info } from "../info";
import { type Findings, type Line, type Win, winAt } from "./findings";
import { t } from "./texts";

export const SIGNS = { allowed: "??", missed: "×", doubtful: "?", won: "#" };
export type Kind = keyof typeof SIGNS;

/** Within this of an even chance, neither side is said to stand better. */
const LEVEL = 0.1;

/** What the move that followed a win made of it. */
export function fateOf({ missed }: Win): Kind {
  return missed === "certainly" ? "missed" : missed ? "doubtful" : "won";
}

export function sentenceOf(kind: Kind, win: Win, game: Line): string {
  const colour = info.colourName(colourOfMove(game, win.ply));
  return t(kind, { colour, number: kind === "allowed" ? win.ply : win.ply + 1 });
}

/** The marks on the move with this number: the win that it had, then the one that it gave. */
export function marksOn(number: number, findings: Findings): { kind: Kind; win: Win }[] {
  const had = winAt(findings, number - 1);
  const gave = winAt(findings, number);
  return [
    ...(had ? [{ kind: fateOf(had), win: had }] : []),
    ...(gave?.new && number > 0 ? [{ kind: "allowed" as const, win: gave }] : []),
  ];
}

/** The mark to speak of there. A game that ends on a win is summed up by the move that allowed it. */
export function markAt(ply: number, game: Line, findings: Findings) {
  const [mark] = marksOn(ply, findings);
  if (mark?.kind !== "won" || ply < game.moves.length) return mark;
  const win = findings.wins.filter((each) => each.new && (ply - each.ply) % 2 === 1).at(-1);
  return win?.ply ? { kind: "allowed" as const, win } : mark;
}

export function provenText(win: Win, game: Line): string {
  const colour = info.colourName(colourOfMove(game, win.ply));
  return t("proven", { colour, count: Math.ceil(win.line.length / 2) });
}

export function estimateText(chance: number): string {
  if (Math.abs(chance - 0.5) <= LEVEL) return t("level");
  return t("better", { colour: info.colourName(chance > 0.5 ? "black" : "white") });
}

/** Black's chances, as the dark share of a bar. */
export function Meter({ chance }: { chance?: number | null }) {
  if (chance == null) return null;
  const style = { "--chance": `${100 * chance}%` };
  return <span class="gomoku-meter" title={estimateText(chance)} style={style} />;
}

interface Props {
  kind: Kind;
  win: Win;
  game: Line;
  tabIndex?: number;
  onShow(win: Win): void;
}

export function Mark({ kind, win, game, tabIndex, onShow }: Props) {
  const label = `${sentenceOf(kind, win, game)} ${t("showWin")}`;
  return (
    <button
      type="button"
      class="gomoku-mark"
      title={label}
      aria-label={label}
      tabIndex={tabIndex}
      onClick={() => onShow(win)}
    >
      <Sign kind={kind} />
    </button>
  );
}

export function Sign({ kind }: { kind: Kind }) {
  return <span class={`gomoku-sign ${kind}`}>{SIGNS[kind]}</span>;
}
