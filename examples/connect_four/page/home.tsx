import { DuelCard, StartButtons } from "gridhall/duel";
import { Grid } from "./Grid";
import { info, type Summary, t } from "./game";

export function Start() {
  const presets = [
    { name: t("blitz"), terms: { clock: { initial: 60, increment: 2 } } },
    { name: t("rapid"), terms: { clock: { initial: 300, increment: 5 } } },
  ];
  return (
    <>
      <h2>{t("title")}</h2>
      <p class="muted">{t("rules")}</p>
      <StartButtons info={info} presets={presets} />
    </>
  );
}

export function Card({ card, present }: { card: Summary; present: number }) {
  return (
    <DuelCard info={info} card={card} present={present}>
      <Grid first={card.first ?? "black"} moves={card.moves} />
    </DuelCard>
  );
}
