import { connection } from "../../shared/net/connection";
import { t } from "../../shared/texts";
import { Button } from "../../shared/ui";

const LABELS = {
  up: "statusUp",
  connecting: "statusConnecting",
  down: "statusDown",
  storage: "statusStorage",
  limited: "statusLimited",
} as const;

const TROUBLES = {
  down: "troubleDown",
  storage: "troubleStorage",
  limited: "troubleLimited",
} as const;

export function ConnectionStatus() {
  const status = connection.status.value;
  if (status === "banned") return null;
  const unsent = status === "up" && connection.unsent.value;
  return (
    <>
      <span class="connection" data-status={status} data-unsent={unsent} role="status">
        {t(unsent ? "statusUnsent" : LABELS[status])}
      </span>
      {status !== "up" && status !== "connecting" && (
        <div class="trouble">
          <p>{t(TROUBLES[status])}</p>
          <Button onClick={() => connection.wake()}>{t("retry")}</Button>
        </div>
      )}
    </>
  );
}
