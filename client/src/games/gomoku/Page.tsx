import { DuelPage, isTurnOf, OfferTool, useSteps } from "../../duel";
import type { Room } from "../../shared/room";
import { useToggle } from "../../shared/ui";
import { AnalyseTool, Analysis } from "./analysis/Analysis";
import { GameBoard } from "./board/GameBoard";
import { aspect } from "./board/geometry";
import { type Game, playableOf } from "./game";
import { info } from "./info";
import { Decision } from "./opening/Decision";
import { openingPrompt } from "./opening/prompt";
import { useDraft } from "./opening/useDraft";
import { PassTool } from "./PassTool";
import { ReviewTools } from "./review/ReviewTools";
import { t } from "./texts";
import { useAnnouncements } from "./useAnnouncements";

export function Page({ room }: { room: Room<Game> }) {
  const game = room.state.value;
  const steps = useSteps(info, game);
  const draft = useDraft(room);
  const analysis = useToggle();
  useAnnouncements(room);

  return (
    <>
      <DuelPage
        room={room}
        info={info}
        steps={steps}
        aspect={aspect(game)}
        prompt={openingPrompt(room)}
        decision={
          game.expects &&
          isTurnOf(game, room.me) && <Decision room={room} expects={game.expects} draft={draft} />
        }
        tools={(send) => (
          <>
            {game.rule === "renju" && <PassTool room={room} send={send} />}
            <OfferTool room={room} what="takeback" send={send} />
          </>
        )}
        afterwards={game.moves.length > 0 && <AnalyseTool onClick={analysis.open} />}
        more={<ReviewTools room={room} shown={steps.shown} />}
        tags={game.fouls === "lose" && <span class="tag">{t("loseFouls")}</span>}
      >
        <GameBoard room={room} steps={steps} draft={draft} />
      </DuelPage>
      {analysis.isOpen && (
        <Analysis
          game={game}
          result={game.result}
          playable={playableOf(game)}
          room={room.code}
          onClose={analysis.close}
        />
      )}
    </>
  );
}
