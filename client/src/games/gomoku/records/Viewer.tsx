import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { COLOURS, Moves, outcomeText, Piece, useSteps, verdictText } from "../../../duel";
import { Refusal } from "../../../shared/net/refusal";
import { InlineRefusal, useAction, useToggle } from "../../../shared/ui";
import { AnalyseButton, Analysis } from "../analysis/Analysis";
import { Drawing } from "../board/Drawing";
import { aspect } from "../board/geometry";
import { RULES } from "../game";
import { info } from "../info";
import { stonesOf } from "../position";
import { numbered } from "../preferences";
import { PlayOn } from "../review/PlayOn";
import { Switch } from "../review/Switch";
import { t } from "../texts";
import { GameList } from "./GameList";
import { openGame, openRecord, type Reading, type RecordedGame } from "./record";

const NO_GAME: RecordedGame["settings"] = {
  width: 15,
  height: 15,
  rule: "freestyle",
  first: "black",
  position: { black: [], white: [] },
  moves: [],
};

/** Steps through the games of a record, which needs no room. */
export function Viewer({ first }: { first: Reading }) {
  const [reading, setReading] = useState(first);
  const { record, index, rule } = reading;
  const { run, busy, refusal } = useAction();
  const broken = reading.game instanceof Refusal ? reading.game.words : null;
  const game = reading.game instanceof Refusal ? null : reading.game;
  const settings = game?.settings ?? NO_GAME;
  const listed = record.games[index];
  const steps = useSteps(info, settings);
  const analysis = useToggle();
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board.current?.focus(), []);
  useLayoutEffect(() => steps.reset(), [record, index]);

  const show = (next: Promise<Reading>) => run(async () => setReading(await next));
  const otherLines = record.lines === "one-game" ? "game-per-line" : "one-game";
  return (
    <>
      <div class="gomoku-viewer" aria-busy={busy} style={{ "--aspect": aspect(settings) }}>
        <div
          ref={board}
          class="picture gomoku-wood"
          role="img"
          aria-label={t("recordBoard", { width: settings.width, height: settings.height })}
          tabIndex={-1}
        >
          <Drawing
            size={settings}
            stones={stonesOf(settings, steps.shown)}
            last={settings.moves[steps.shown - 1]}
            line={steps.isLatest ? game?.result?.line : undefined}
            numbered={numbered.value}
          />
        </div>
        <div class="side">
          {record.games.length > 1 && (
            <GameList
              games={record.games}
              index={index}
              onChoose={(at) => show(openGame(record, at, rule))}
            />
          )}
          <div class="sides">
            {COLOURS.map((colour) => (
              <p key={colour}>
                <Piece info={info} colour={colour} />
                <bdi>{listed?.names[colour] ?? t(colour)}</bdi>
              </p>
            ))}
          </div>
          <div class="verdict">
            <div class="outcome" role="status">
              {game && <p>{outcomeOf(game)}</p>}
              {game?.warnings.map(({ text, values }) => (
                <p key={text} class="note">
                  {new Refusal("warning", text, values).words}
                </p>
              ))}
              {game && !rule && !listed?.rule && (
                <small>{t("ruleAssumed", { rule: t(settings.rule) })}</small>
              )}
              {record.lines && (
                <small>
                  {t(record.lines === "one-game" ? "readAsOneGame" : "readAsManyGames")}{" "}
                  <button
                    type="button"
                    class="gomoku-reread"
                    disabled={busy}
                    onClick={() => show(openRecord(record.data, otherLines, rule))}
                  >
                    {t(record.lines === "one-game" ? "readAsManyInstead" : "readAsOneInstead")}
                  </button>
                </small>
              )}
            </div>
            {settings.moves.length > 0 && <AnalyseButton onClick={analysis.open} />}
          </div>
          <Moves info={info} game={settings} steps={steps} />
          <div class="row">
            <select
              aria-label={t("rule")}
              value={settings.rule}
              onChange={(event) => show(openGame(record, index, event.currentTarget.value))}
            >
              {RULES.map((each) => (
                <option key={each} value={each}>
                  {t(each)}
                </option>
              ))}
            </select>
            <Switch choice={numbered} label={t("moveNumbers")} />
          </div>
          <div class="dialog-actions">
            <InlineRefusal words={refusal ?? broken} />
            {game && (
              <PlayOn
                history={settings}
                shown={steps.shown}
                playable={game.playable}
                look="primary"
              />
            )}
          </div>
        </div>
      </div>
      {game && analysis.isOpen && (
        <Analysis
          game={settings}
          result={game.result}
          playable={game.playable}
          onClose={analysis.close}
        />
      )}
    </>
  );
}

function outcomeOf({ result, stated }: RecordedGame): string {
  if (result) return verdictText(info, result);
  if (!stated) return t("noResult");
  return t("statedResult", { outcome: outcomeText(info, stated === "draw" ? null : stated) });
}
