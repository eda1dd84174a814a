import { useRef } from "preact/hooks";
import { colourOfMove, LEVELS, Moves, type Point, startGame, Tool } from "../../../duel";
import { Button, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import { Board } from "../board/Board";
import { aspect } from "../board/geometry";
import { info } from "../info";
import { stoneAt, stonesOf } from "../position";
import { numbered } from "../preferences";
import type { RecordedGame } from "../records/record";
import { Comment } from "./Comment";
import { type Line, useFindings, type Win, winAt } from "./findings";
import { Graph } from "./Graph";
import { type Kind, Mark, Meter, markAt, marksOn, SIGNS, Sign } from "./marks";
import { t } from "./texts";
import { useVariation } from "./useVariation";

interface Props {
  game: Line;
  result: RecordedGame["result"];
  /** How many of the moves leave a game to play. */
  playable: number;
  /** Its code, unless the game is a record's. */
  room?: string;
  onClose(): void;
}

/** A board of its own, on which nothing changes the game. */
export function Analysis({ game, result, playable, room, onClose }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const { findings, refusal, retry } = useFindings(game, room);
  const { variation, line, steps, judgement, ...board } = useVariation(game, root);
  const starting = useAction({ fleeting: true });
  const { shown } = steps;
  const ply = Math.min(shown, variation?.from ?? shown);
  const isAside = shown > ply;
  const verdict = isAside ? judgement?.result : ply === game.moves.length ? result : null;
  const isOver = isAside ? Boolean(verdict) : ply > playable;
  const winHere = markAt(ply, game, findings)?.win ?? winAt(findings, ply);

  // A variation's stones are numbered from its own beginning.
  const stones = stonesOf(line, shown).map(({ number = 0, ...stone }) => ({
    ...stone,
    number: (isAside ? Math.max(number - ply, 0) : number) || undefined,
  }));
  const ghostAt = (at: Point) =>
    stoneAt(stones, at) ? undefined : { at, colour: colourOfMove(line, shown) };

  function showWin(win: Win): void {
    board.showWin(win);
    // The mark that was pressed may leave the list, and would take the focus with it.
    root.current?.querySelector<HTMLElement>(".switch")?.focus({ preventScroll: true });
  }

  function tryIt(): Promise<void> {
    const count = variation?.win ? ply : shown - Number(isOver);
    const moves = line.moves.slice(0, count);
    const colour = colourOfMove(line, count);
    return startGame(info, { ...line, moves, colour, computer: LEVELS.at(-1) });
  }

  const marks = (number: number) =>
    number <= (variation?.from ?? number) && (
      <>
        {marksOn(number, findings).map((mark) => (
          <Mark
            key={mark.kind}
            {...mark}
            game={game}
            tabIndex={number === shown ? 0 : -1}
            onShow={showWin}
          />
        ))}
        <Meter chance={findings.chances[number]} />
      </>
    );

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <div ref={root} class="gomoku-analysis" style={{ "--aspect": aspect(game) }}>
        <div class="stage" data-aside={isAside}>
          <Board
            scene={{
              size: game,
              stones,
              last: line.moves[shown - 1],
              line: verdict?.line,
              numbered: isAside || numbered.value,
              forbidden: judgement?.forbidden,
            }}
            ghostAt={isOver ? undefined : ghostAt}
            isUndoable
            onChoose={(at, ghost) => ghost && board.play(at)}
            refusal={board.refusal ?? starting.refusal}
          />
        </div>
        <div class="side">
          {refusal ? (
            <div class="failure">
              <InlineRefusal words={refusal} />
              <Button onClick={retry}>{t("retry")}</Button>
            </div>
          ) : (
            <Graph
              game={game}
              findings={findings}
              ply={ply}
              onChoose={board.leave}
              onShow={showWin}
            />
          )}
          <Comment {...{ game, findings, ply, verdict }} variation={isAside ? variation : null} />
          <Moves info={info} game={line} steps={steps} marks={marks} />
          <ul class="key">
            {(Object.keys(SIGNS) as Kind[]).map((kind) => (
              <li key={kind}>
                <Sign kind={kind} /> {t(`${kind}Key`)}
              </li>
            ))}
          </ul>
          <div class="duel-buttons">
            <Button
              class="switch"
              data-first-focus
              aria-disabled={!variation && !winHere}
              onClick={() => (variation ? board.leave(ply) : winHere && showWin(winHere))}
            >
              {t(variation ? "backToGame" : "showWin")}
            </Button>
            <Button look="primary" disabled={starting.busy} onClick={() => starting.run(tryIt)}>
              {t("tryIt")}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

export function AnalyseTool({ onClick }: { onClick(): void }) {
  const icon = "M4 4v16h16M7 15l4-5 3 3 5-7";
  return <Tool icon={icon} label={t("analyse")} aria-haspopup="dialog" onClick={onClick} />;
}

export function AnalyseButton({ onClick }: { onClick(): void }) {
  return (
    <Button aria-haspopup="dialog" onClick={onClick}>
      {t("analyse")}
    </Button>
  );
}
