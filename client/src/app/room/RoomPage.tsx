import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AnyKind } from "../../shared/kind";
import type { Intent } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import { t } from "../../shared/texts";
import { DeadEnd } from "../home/DeadEnd";
import { Visit } from "./visit";

interface Props {
  games: AnyKind[];
  code: string;
  intent: Intent;
}

export function RoomPage({ games, code, intent }: Props) {
  const [visit] = useState(() => new Visit(games, code, intent));
  useLayoutEffect(() => {
    connection.subscribe(visit);
    return () => void visit.leave();
  }, [visit]);

  const phase = visit.phase.value;
  const kind = visit.feed.kind;
  // A parent's effect runs after its children's, so the kind is listening by now.
  useEffect(() => {
    if (phase === "open") visit.feed.release();
  }, [visit, phase]);

  if (phase === "entering") return <main class="loading">{t("loading")}</main>;
  if (phase === "open") return kind ? <kind.Page room={visit} /> : null;
  if (phase === "closed") return <DeadEnd title={t("closedTitle")} detail={t("closedDetail")} />;
  if (phase.code === "no_such_room") return <UnknownRoom />;
  return <DeadEnd title={t("refusedTitle")} detail={phase.words} />;
}

export function UnknownRoom() {
  return <DeadEnd title={t("unknownTitle")} detail={t("unknownDetail")} />;
}
