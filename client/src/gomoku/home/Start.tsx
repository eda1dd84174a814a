import { createRoom } from "../../router";
import { texts } from "../../texts";
import { Button, InlineRefusal, useAction, useToggle } from "../../ui";
import { Thumbnail } from "./Card";
import { Options } from "./Options";
import "./home.css";

const t = texts("gomoku");

const USUAL = { colour: "black" };
const CLASSIC = { width: 15, height: 18, first: "white", colour: "white" };
const PICTURE = [".....X", "..O.X.", ".OOX..", "..XO..", ".X....", "......"];

export function Start() {
  const options = useToggle();
  const { run, busy, refusal } = useAction();
  return (
    <>
      <div class="gomoku-intro">
        <Thumbnail rows={PICTURE} last={null} />
        <div>
          <h2>{t("title")}</h2>
          <p class="muted">{t("blurb")}</p>
        </div>
      </div>
      <div class="gomoku-buttons gomoku-start">
        <Button
          look="primary"
          disabled={busy}
          onClick={() => run(() => createRoom("gomoku", USUAL))}
        >
          {t("newGame")}
        </Button>
        <Button
          title={t("classicHint")}
          disabled={busy}
          onClick={() => run(() => createRoom("gomoku", CLASSIC))}
        >
          {t("classic")}
        </Button>
        <Button aria-haspopup="dialog" onClick={options.open}>
          {t("options")}
        </Button>
      </div>
      <InlineRefusal words={refusal} />
      {options.isOpen && <Options onClose={options.close} />}
    </>
  );
}
