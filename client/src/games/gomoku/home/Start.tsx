import { StartButtons, Tile } from "../../../duel";
import { Button, useToggle } from "../../../shared/ui";
import { info } from "../info";
import { OpenRecord } from "../records/OpenRecord";
import { t } from "../texts";
import { Options } from "./Options";
import { CLASSIC, TIMED } from "./presets";

export function Start() {
  const options = useToggle();
  return (
    <>
      <h2>{t("title")}</h2>
      <p class="muted">{t("blurb")}</p>
      <StartButtons
        info={info}
        presets={TIMED.map(({ name, terms }) => ({ name: t(name), terms }))}
        withFriend={(create, busy) => (
          <Tile
            name={t("classic")}
            detail={`${CLASSIC.width}×${CLASSIC.height}`}
            title={t("classicHint")}
            disabled={busy}
            onClick={() => create(CLASSIC)}
          />
        )}
      />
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
