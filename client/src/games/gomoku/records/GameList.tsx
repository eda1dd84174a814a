import { useMemo, useState } from "preact/hooks";
import { t } from "../texts";
import type { ListedGame } from "./record";

/** A longer list is slow to draw and of no use to scroll. */
const MOST_SHOWN = 500;

interface Props {
  games: readonly ListedGame[];
  index: number;
  onChoose(index: number): void;
}

/** The games of a collection, narrowed by players' names or to a game's number. */
export function GameList({ games, index, onChoose }: Props) {
  const [search, setSearch] = useState("");
  const players = useMemo(
    () => games.map(({ names }) => folded(`${names.black ?? ""} ${names.white ?? ""}`)),
    [games],
  );
  const words = folded(search).split(/[\s,]+/);
  const found = players.flatMap((names, at) =>
    words.every((word) => names.includes(word) || word === `${at + 1}`) ? [at] : [],
  );
  const shown = found.slice(0, MOST_SHOWN);

  function openFirst(event: SubmitEvent): void {
    event.preventDefault();
    if (found[0] !== undefined) onChoose(found[0]);
  }

  return (
    <form class="gomoku-games" onSubmit={openFirst}>
      <input
        type="search"
        aria-label={t("findPlayer")}
        placeholder={t("findPlayer")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <select
        aria-label={t("gameInRecord")}
        value={shown.includes(index) ? index : -1}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        <option value={-1} disabled>
          {t("gamesFound", { count: found.length })}
        </option>
        {shown.map((at) => (
          <option key={at} value={at}>
            {titleOf(games[at] as ListedGame, at + 1)}
          </option>
        ))}
        {found.length > shown.length && <option disabled>{t("searchForMore")}</option>}
      </select>
    </form>
  );
}

/** Without case, width or accents, so that "juri" finds Jüri. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function titleOf({ names, moves }: ListedGame, number: number): string {
  const [black, white] = [names.black ?? t("black"), names.white ?? t("white")];
  return t("gameTitle", { number, black, white, count: moves });
}
