import { useState } from "preact/hooks";
import { type GameInfo, OTHER, Piece } from "../../../duel";
import { Name } from "../../../shared/people/Name";
import type { Room } from "../../../shared/room";
import { Button, Dialog, Icon, InlineRefusal, useAction } from "../../../shared/ui";
import { type Pairing, pairingOf, type Score, type Tournament } from "../state";
import { t } from "../texts";
import { resultText } from "../words";

const twoOf = ({ first, second }: Pairing) => [first, second].sort().join();

/** One round's pairings, the latest unless another is picked. The organiser sets results here. */
export function Games({ room, info }: { room: Room<Tournament>; info: GameInfo }) {
  const { rounds, owner, game: terms } = room.state.value;
  const [picked, pick] = useState<number | null>(null);
  const [judged, judge] = useState<Pairing | null>(null);
  const shown = picked ?? rounds.length - 1;
  const games = rounds[shown] ?? [];
  const mine = pairingOf(games, room.me);
  const met = new Set(
    rounds
      .slice(0, shown)
      .flat()
      .filter((it) => !it.forfeit)
      .map(twoOf),
  );

  function choose(round: number) {
    pick(round === rounds.length - 1 ? null : round);
  }

  return (
    <>
      <div class="tournament-round">
        <select
          aria-label={t("whichRound")}
          value={shown}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {rounds.map((_, round) => (
            <option key={round} value={round}>
              {t("round", { round: round + 1 })}
            </option>
          ))}
        </select>
      </div>
      <table class="tournament-table tournament-games">
        <tbody>
          {games.map((game) => (
            <tr key={game.first} aria-current={game === mine}>
              <td class="entrant first">
                <Name user={game.first} />
              </td>
              <td class="piece">{game.second && <Piece info={info} colour={terms.first} />}</td>
              <td class="result">
                <Result game={game} />
                {game.forfeit && <small>{t("forfeit")}</small>}
                {game.second && met.has(twoOf(game)) && <small>{t("repeat")}</small>}
              </td>
              <td class="piece">
                {game.second && <Piece info={info} colour={OTHER[terms.first]} />}
              </td>
              <td class="entrant">
                {game.second ? <Name user={game.second} /> : <i class="muted">{t("bye")}</i>}
              </td>
              {owner === room.me && (
                <td class="action">
                  {game.room && (
                    <Button
                      look="quiet"
                      title={t("setResult")}
                      aria-label={t("setResult")}
                      aria-haspopup="dialog"
                      onClick={() => judge(game)}
                    >
                      <Icon name="pencil" />
                    </Button>
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {judged && <Adjudicate room={room} game={judged} onClose={() => judge(null)} />}
    </>
  );
}

function Result({ game: { room, score } }: { game: Pairing }) {
  const text = score ? resultText(score) : t("watch");
  return room ? <a href={`/r/${room}`}>{text}</a> : text;
}

function Adjudicate(props: { room: Room<Tournament>; game: Pairing; onClose(): void }) {
  const { room, game, onClose } = props;
  const { run, busy, refusal } = useAction();
  const [first, second] = [room.nameOf(game.first), room.nameOf(game.second ?? "")];
  const choices: [Score, string][] = [
    [[1, 0], t("nameWins", { name: first })],
    [[0.5, 0.5], t("drawn")],
    [[0, 1], t("nameWins", { name: second })],
    [[0, 0], t("bothLose")],
  ];

  async function set(score: Score) {
    if (await run(() => room.request("adjudicate", { game: game.room, score }))) onClose();
  }

  return (
    <Dialog title={t("setResult")} onClose={onClose}>
      <p class="muted">{t(game.score ? "correctionDetail" : "rulingDetail")}</p>
      <div class="tournament-scores">
        {choices.map(([score, words]) => (
          <Button
            key={`${score}`}
            disabled={busy}
            aria-pressed={`${score}` === `${game.score}`}
            onClick={() => set(score)}
          >
            <span>{resultText(score)}</span>
            <bdi>{words}</bdi>
          </Button>
        ))}
      </div>
      <InlineRefusal words={refusal} />
    </Dialog>
  );
}
