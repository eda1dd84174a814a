import type { ComponentProps } from "preact";
import { createRoom } from "../../../shared/navigation";
import type { Fields } from "../../../shared/net/protocol";
import { seekGame } from "../../../shared/seek";
import { texts } from "../../../shared/texts";
import { Button, InlineRefusal, useAction, useToggle } from "../../../shared/ui";
import type { Terms } from "../game";
import { OpenRecord } from "../records/OpenRecord";
import { controlText, termsText } from "../words";
import { Options } from "./Options";
import { PlayComputer } from "./PlayComputer";
import { CLASSIC, TIMED } from "./presets";
import "./home.css";

const t = texts("gomoku");

export function Start() {
  const options = useToggle();
  const { run, busy, refusal } = useAction();
  const create = (settings: Fields) =>
    run(() => createRoom("gomoku", { colour: "black", ...settings }));

  const timedTiles = (start: (terms: Terms) => void) =>
    TIMED.map(({ name, terms }) => (
      <Tile
        key={name}
        name={t(name)}
        detail={terms.clock ? controlText(terms.clock) : ""}
        title={termsText(terms)}
        disabled={busy}
        onClick={() => start(terms)}
      />
    ));

  return (
    <>
      <h2>{t("title")}</h2>
      <p class="muted">{t("blurb")}</p>
      <PlayComputer busy={busy} onStart={(computer) => create({ computer })} />
      <fieldset class="gomoku-group gomoku-tiles">
        <legend>{t("withFriend")}</legend>
        <Button class="gomoku-plain" disabled={busy} onClick={() => create({})}>
          {t("newGame")}
        </Button>
        {timedTiles((terms) => create({ ...terms }))}
        <Tile
          name={t("classic")}
          detail={`${CLASSIC.width}×${CLASSIC.height}`}
          title={t("classicHint")}
          disabled={busy}
          onClick={() => create(CLASSIC)}
        />
      </fieldset>
      <fieldset class="gomoku-group gomoku-tiles">
        <legend>{t("quickPairing")}</legend>
        {timedTiles((terms) => seekGame("gomoku", { ...terms }, termsText(terms)))}
      </fieldset>
      <InlineRefusal words={refusal} />
      <div class="gomoku-others">
        <Button aria-haspopup="dialog" onClick={options.open}>
          {t("options")}
        </Button>
        <OpenRecord />
      </div>
      {options.isOpen && <Options onClose={options.close} />}
    </>
  );
}

type TileProps = { name: string; detail: string } & ComponentProps<typeof Button>;

function Tile({ name, detail, ...props }: TileProps) {
  return (
    <Button {...props}>
      {name} <small class="muted">{detail}</small>
    </Button>
  );
}
