import { colourOfMove } from "../../../duel";
import type { Findings, Line, Win } from "./findings";
import { fateOf, Mark } from "./marks";
import { t } from "./texts";

/** In percent. An estimate stays clear of the edges, which only a proof reaches. */
const REACH = 34;

interface Props {
  game: Line;
  findings: Findings;
  ply: number;
  onChoose(ply: number): void;
  onShow(win: Win): void;
}

/** Black's chances upwards and white's downwards: estimates as a dotted line, proofs as bars. */
export function Graph({ game, findings, ply, onChoose, onShow }: Props) {
  const { done, chances, wins } = findings;
  const step = 100 / (game.moves.length + 1);
  const x = (at: number) => (at + 0.5) * step;
  const points = chances.flatMap((chance, at) =>
    chance === null ? [] : [[x(at), 50 - (2 * chance - 1) * REACH] as const],
  );
  const area = [[points[0]?.[0] ?? 0, 50], ...points, [points.at(-1)?.[0] ?? 0, 50]];

  function choose(event: MouseEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    onChoose(Math.floor((100 * (event.clientX - box.left)) / box.width / step));
  }

  return (
    <figure class="gomoku-graph">
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" onClick={choose}>
          <polygon class="estimate" points={area.join(" ")} />
          {wins.map((win) => (
            <rect
              key={win.ply}
              class="proof"
              x={x(win.ply) - step * 0.4}
              y={colourOfMove(game, win.ply) === "black" ? 0 : 50}
              width={step * 0.8}
              height={50}
            />
          ))}
          <path class="axis" d="M0 50H100" />
          <polyline points={points.join(" ")} />
          <path class="now" d={`M${x(ply)} 0V100`} />
        </svg>
        <span class="gomoku-piece black" />
        <span class="gomoku-piece white" />
        {wins
          .filter((win) => win.new || win.missed)
          .map((win) => (
            <span
              key={win.ply}
              class={`pin ${colourOfMove(game, win.ply)}`}
              style={{ "--at": `${x(win.ply)}%` }}
            >
              <Mark
                kind={win.missed || win.ply === 0 ? fateOf(win) : "allowed"}
                win={win}
                game={game}
                onShow={onShow}
              />
            </span>
          ))}
      </div>
      <figcaption>
        <span class="estimate">{t("estimateKey")}</span>
        {done < 1 ? (
          <progress value={done || undefined} aria-label={t("analysing")} />
        ) : (
          <span class={wins.length > 0 ? "proof" : ""}>
            {t(wins.length > 0 ? "proofKey" : "noWins")}
          </span>
        )}
      </figcaption>
    </figure>
  );
}
