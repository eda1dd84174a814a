import { Button, Icon } from "../../../shared/ui";
import type { Editor } from "../editor";
import { type Point, same } from "../model/grid";
import type { Answers, Question } from "../model/messages";
import type { Poll } from "../model/poll";
import type { Run } from "../model/run";
import { Legend } from "../panel/Frontier";
import type { Lines } from "../panel/lines";
import { IconButton } from "../tools/IconButton";
import { ICONS } from "../tools/icons";
import { solverName } from "../words";
import { t } from "./texts";

const LISTED = 6;

const isRight = ({ right }: Answers, at: Point): boolean => right.some((tile) => same(tile, at));
const sum = (guesses: Answers["guesses"]): number => guesses.reduce((all, [, n]) => all + n, 0);
const nameOf = (at: Point): string => `(${at.join(",")})`;

export function linesOfQuestion(poll: Poll, run: Run): Lines | undefined {
  const [question, own] = [poll.question.value, poll.own.value];
  if (!question) return undefined;
  const { answers, step } = question;
  if (!answers) {
    return [t("whichNext"), t("afterStep", { solver: solverName(run.solver.algorithm), step })];
  }
  const [next, ...tied] = answers.right;
  const detail = next
    ? t(tied.length ? "nextWithTies" : "nextIs", { tile: nameOf(next), count: tied.length })
    : t("nothingNext");
  return [t(own ? (isRight(answers, own) ? "youAreRight" : "notThisTime") : "theAnswer"), detail];
}

async function askAt({ maze }: Editor, step: number): Promise<void> {
  const run = maze.run?.id;
  await maze.ask("cue", { run, step, playing: false });
  await maze.ask("ask_class", { run });
}

/** It pauses the run where it is. A phone has room for its icon only. */
export function AskButton({ editor, narrow }: { editor: Editor; narrow?: boolean }) {
  const { maze } = editor;
  void maze.version;
  if (!maze.may("manage") || !maze.may("solve")) return null;
  const { position, total } = maze.playback;
  const props = {
    disabled: !maze.run?.labelled || position >= total,
    onClick: () => askAt(editor, maze.playback.position),
  };
  return narrow ? (
    <span class="maze-narrow">
      <IconButton icon="ask" label={t("ask")} {...props} />
    </span>
  ) : (
    <Button class="maze-ask" {...props}>
      <Icon path={ICONS.ask} />
      {t("ask")}
    </Button>
  );
}

/** It stands in place of the list of the frontier, whose order would give the answer away. */
export function QuestionPanel({ editor, question }: { editor: Editor; question: Question }) {
  const { maze } = editor;
  const { id, step, answers } = question;
  const [own, teaches] = [maze.poll.own.value, maze.may("manage")];
  const right = answers?.guesses.filter(([at]) => isRight(answers, at)) ?? [];
  return (
    <div class="maze-panel maze-question">
      <p class="maze-count" role="status">
        {answers
          ? t("wereRight", { count: sum(right), all: sum(answers.guesses) })
          : t("answered", { count: maze.poll.count.value })}
      </p>
      {!answers && !teaches && (
        <p class="muted">{own ? t("youChose", { tile: nameOf(own) }) : t("tapOne")}</p>
      )}
      {!answers && teaches && (
        <div class="maze-pair">
          <Button onClick={() => maze.playback.goTo(step)}>{t("withdraw")}</Button>
          <Button look="primary" onClick={() => maze.ask("reveal", { question: id })}>
            {t("reveal")}
          </Button>
        </div>
      )}
      {answers && maze.may("solve") && (
        <div class="maze-pair">
          <Button onClick={() => maze.playback.goTo(step + 1)}>{t("goOn")}</Button>
          {teaches && step + 1 < maze.playback.total && (
            <Button look="primary" onClick={() => askAt(editor, step + 1)}>
              {t("askNext")}
            </Button>
          )}
        </div>
      )}
      <div class="maze-wide stack">
        {answers && <Guesses answers={answers} />}
        <Legend />
      </div>
    </div>
  );
}

function Guesses({ answers }: { answers: Answers }) {
  const all = sum(answers.guesses);
  return (
    <ol class="maze-guesses" aria-label={t("guesses")}>
      {answers.guesses.slice(0, LISTED).map(([at, count]) => (
        <li
          key={nameOf(at)}
          class={isRight(answers, at) ? "maze-right" : ""}
          style={{ "--share": `${(100 * count) / all}%` }}
        >
          <span>
            {nameOf(at)} {isRight(answers, at) && <strong>{t("right")}</strong>}
          </span>
          {count}
        </li>
      ))}
    </ol>
  );
}
