import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { COLOURS, Moves, outcomeText, Piece, useSteps, verdictText } from "../../../duel";
import { Refusal } from "../../../shared/net/refusal";
import { InlineRefusal, useAction } from "../../../shared/ui";
import { Drawing } from "../board/Drawing";
import { aspect } from "../board/geometry";
import { RULES } from "../game";
import { info } from "../info";
import { stonesOf } from "../position";
import { numbered } from "../preferences";
import { PlayOn } from "../review/PlayOn";
import { Switch } from "../review/Switch";
import { t } from "../texts";
import { type GameRecord, type RecordedGame, readRecord } from "./record";

/** Steps through the games of a record, which needs no room. */
export function Viewer({
  record,
  onReread,
}: {
  record: GameRecord;
  onReread(as: GameRecord): void;
}) {
  const [index, setIndex] = useState(0);
  const { run, refusal } = useAction();
  const game = (record.games[index] ?? record.games[0]) as RecordedGame;
  const { settings, result } = game;
  const steps = useSteps(info, settings);
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board.current?.focus(), []);

  function choose(chosen: number): void {
    setIndex(chosen);
    steps.reset();
  }

  const reread = (rule: string) => run(async () => onReread(await readRecord(record.data, rule)));
  return (
    <div class="gomoku-viewer" style={{ "--aspect": aspect(settings) }}>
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
          line={steps.isLatest ? result?.line : undefined}
          numbered={numbered.value}
        />
      </div>
      <div class="side">
        {record.games.length > 1 && (
          <select
            aria-label={t("gameInRecord")}
            value={index}
            onChange={(event) => choose(event.currentTarget.selectedIndex)}
          >
            {record.games.map((each, at) => (
              <option key={at} value={at}>
                {titleOf(each, at + 1)}
              </option>
            ))}
          </select>
        )}
        <div class="sides">
          {COLOURS.map((colour) => (
            <p key={colour}>
              <Piece info={info} colour={colour} />
              <bdi>{game.names[colour] ?? t(colour)}</bdi>
            </p>
          ))}
        </div>
        <div class="outcome" role="status">
          <p>{outcomeOf(game)}</p>
          {game.warnings.map(({ text, values }) => (
            <p key={text} class="note">
              {new Refusal("warning", text, values).words}
            </p>
          ))}
        </div>
        <Moves info={info} game={settings} steps={steps} />
        <div class="row">
          <select
            aria-label={t("rule")}
            value={settings.rule}
            onChange={(event) => reread(event.currentTarget.value)}
          >
            {RULES.map((rule) => (
              <option key={rule} value={rule}>
                {t(rule)}
              </option>
            ))}
          </select>
          <Switch choice={numbered} label={t("moveNumbers")} />
        </div>
        <InlineRefusal words={refusal} />
        <PlayOn history={settings} shown={steps.shown} playable={game.playable} look="primary" />
      </div>
    </div>
  );
}

function titleOf({ names, settings }: RecordedGame, number: number): string {
  const [black, white] = [names.black ?? t("black"), names.white ?? t("white")];
  return t("gameTitle", { number, black, white, count: settings.moves.length });
}

function outcomeOf({ result, stated }: RecordedGame): string {
  if (result) return verdictText(info, result);
  if (!stated) return t("noResult");
  return t("statedResult", { outcome: outcomeText(info, stated === "draw" ? null : stated) });
}
