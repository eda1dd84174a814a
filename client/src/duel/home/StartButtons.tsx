import type { ComponentChildren, ComponentProps } from "preact";
import { createRoom } from "../../shared/navigation";
import { hasAccount } from "../../shared/net/names";
import type { Fields } from "../../shared/net/protocol";
import { isOn, remembered } from "../../shared/remembered";
import { seekGame } from "../../shared/seek";
import { Button, InlineRefusal, useAction } from "../../shared/ui";
import type { GameInfo } from "../info";
import type { DuelTerms } from "../state";
import { t } from "../texts";
import { controlText, termsText } from "../words";

/** Unless the settings say otherwise, this user moves first and the game is on no public list. */
export function startGame({ kind }: GameInfo, settings: Fields = {}): Promise<void> {
  return createRoom(kind, { colour: "black", private: true, ...settings });
}

const seeksRated = remembered("gridhall.seeksRated", isOn);

type Create = (settings: Fields) => void;

interface Props {
  info: GameInfo;
  /** Few, so that those who seek a stranger are likely to seek the same. */
  presets: readonly { name: string; terms: DuelTerms }[];
  /** The game's own ways to start: above the others, and after the presets for a friend. */
  above?(create: Create, busy: boolean): ComponentChildren;
  withFriend?(create: Create, busy: boolean): ComponentChildren;
}

/** Starts a game with a friend, or by quick pairing. */
export function StartButtons({ info, presets, above, withFriend }: Props) {
  const { run, busy, refusal } = useAction({ fleeting: true });
  const create: Create = (settings) => run(() => startGame(info, settings));

  const tiles = (start: (terms: DuelTerms) => void) =>
    presets.map(({ name, terms }) => (
      <Tile
        key={name}
        name={name}
        detail={terms.clock ? controlText(terms.clock) : ""}
        title={termsText(info, terms)}
        disabled={busy}
        onClick={() => start(terms)}
      />
    ));

  return (
    <>
      {above?.(create, busy)}
      <fieldset class="duel-group duel-tiles">
        <legend>{t("withFriend")}</legend>
        <Button class="duel-untimed" disabled={busy} onClick={() => create({})}>
          {t("newGame")}
        </Button>
        {tiles((terms) => create({ ...terms }))}
        {withFriend?.(create, busy)}
      </fieldset>
      <fieldset class="duel-group duel-tiles">
        <legend>{t("quickPairing")}</legend>
        {tiles((preset) => {
          const terms = { ...preset, rated: hasAccount() && seeksRated.value };
          seekGame(info.kind, terms, termsText(info, terms));
        })}
      </fieldset>
      {hasAccount() && (
        <label class="row">
          <input
            type="checkbox"
            checked={seeksRated.value}
            onChange={(event) => {
              seeksRated.value = event.currentTarget.checked;
            }}
          />
          {t("seekRated")}
        </label>
      )}
      <InlineRefusal words={refusal} />
    </>
  );
}

type TileProps = { name: string; detail: string } & ComponentProps<typeof Button>;

export function Tile({ name, detail, ...props }: TileProps) {
  return (
    <Button {...props}>
      {name} <small class="muted">{detail}</small>
    </Button>
  );
}
