import type { ComponentChildren } from "preact";
import type { Room } from "../../shared/room";
import { Dialog } from "../../shared/ui";
import type { GameInfo } from "../info";
import { coloursOf, type Duel } from "../state";
import { t } from "../texts";
import { termsText } from "../words";
import { MoveSeat } from "./MoveSeat";

interface Props {
  room: Room<Duel>;
  info: GameInfo;
  children: ComponentChildren;
  onClose(): void;
}

/** The game's terms in full, and what is needed too seldom to be on the toolbar. */
export function More({ room, info, children, onClose }: Props) {
  const game = room.state.value;
  return (
    <Dialog title={termsText(info, game)} onClose={onClose}>
      <p class="muted">{info.rules(game)}</p>
      {game.previous && <a href={`/r/${game.previous}`}>{t("previousGame")}</a>}
      {children}
      {coloursOf(game, room.me).length > 0 && !game.agreed && !game.parent && !game.rated && (
        <MoveSeat room={room} />
      )}
    </Dialog>
  );
}
