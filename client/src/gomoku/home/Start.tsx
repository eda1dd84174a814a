import { createRoom } from "../../router";
import { texts } from "../../texts";
import { Button, InlineRefusal, useAction, useToggle } from "../../ui";
import { Thumbnail } from "./Card";
import { Options } from "./Options";
import "./home.css";

const t = texts("gomoku");

const USUAL = { colour: "black" };
const CLASSIC = { width: 15, height: 18, first: "white", colour: "white" };

const CLASSIC_PICTURE = [".....", ".....", ".XO..", "..OX.", "..O..", "....."];
const CUSTOM_PICTURE = ["....X", ".O.X.", "OOX..", ".XO..", "X...."];

export function Start() {
  const options = useToggle();
  const { run, busy, refusal } = useAction();
  const create = (settings: Record<string, unknown>) => run(() => createRoom("gomoku", settings));
  return (
    <>
      <h2>{t("title")}</h2>
      <p class="muted">{t("blurb")}</p>
      <Button look="primary" disabled={busy} onClick={() => create(USUAL)}>
        {t("newGame")}
      </Button>
      <div class="gomoku-tiles">
        <Button disabled={busy} onClick={() => create(CLASSIC)}>
          <Tile rows={CLASSIC_PICTURE} title={t("classic")} hint={t("classicHint")} />
        </Button>
        <Button aria-haspopup="dialog" onClick={options.open}>
          <Tile rows={CUSTOM_PICTURE} title={t("options")} hint={t("optionsHint")} />
        </Button>
      </div>
      <InlineRefusal words={refusal} />
      {options.isOpen && <Options onClose={options.close} />}
    </>
  );
}

function Tile({ rows, title, hint }: { rows: string[]; title: string; hint: string }) {
  return (
    <>
      <Thumbnail rows={rows} last={null} />
      <span>
        {title}
        <small class="muted">{hint}</small>
      </span>
    </>
  );
}
