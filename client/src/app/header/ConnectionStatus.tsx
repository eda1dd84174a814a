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
  return (
    <>
      <span class="connection" data-status={status} role="status">
        {t(LABELS[status])}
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
