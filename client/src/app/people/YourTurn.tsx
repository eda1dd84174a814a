import type { AnyKind } from "../../shared/kind";
import { navigate } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import { peopleText as t } from "../../shared/people";
import { Button, ConfirmedButton, InlineRefusal, useAction } from "../../shared/ui";
import { refreshTurns, turns } from "./turns";

export function YourTurn({ games }: { games: AnyKind[] }) {
  if (turns.value.length === 0) return null;
  return (
    <section class="listing your-turn" aria-label={t("yourTurn")}>
      <h2>{t("yourTurn")}</h2>
      <ul>
        {turns.value.map(({ room, kind, card, invited }) => {
          const Card = games.find(({ name }) => name === kind)?.Card;
          return (
            <li key={room} data-settles>
              <a class="card" href={`/r/${room}`}>
                {Card && <Card card={card} present={0} />}
              </a>
              {invited && <Answers room={room} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Answers({ room }: { room: string }) {
  const { run, refusal } = useAction();
  async function decline() {
    await connection.request("join", { room, role: "spectator" });
    await connection.request("turn_down", { room }).finally(() => {
      connection.tell("leave", { room });
      refreshTurns();
    });
  }
  return (
    <div class="answers">
      <Button look="primary" onClick={() => navigate(`/r/${room}`, { play: true })}>
        {t("accept")}
      </Button>
      <ConfirmedButton
        question={{ title: t("declineTitle"), detail: t("declineDetail"), action: t("decline") }}
        onConfirm={() => run(decline)}
      >
        {t("decline")}
      </ConfirmedButton>
      <InlineRefusal words={refusal} />
    </div>
  );
}
