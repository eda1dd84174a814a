import { useEffect, useState } from "preact/hooks";
import { connection } from "../../shared/net/connection";
import { type Seek, seek } from "../../shared/seek";
import { t } from "../../shared/texts";
import { Button, Dialog, InlineRefusal } from "../../shared/ui";

const LONELY_MS = 20_000;

/** The wait for an opponent, while there is one. Leaving the home page ends it. */
export function Seeking() {
  useEffect(() => () => seek.value?.cancel(), []);
  return seek.value && <Wait key={seek.value.code} seek={seek.value} />;
}

function Wait({ seek }: { seek: Seek }) {
  const [lonely, setLonely] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLonely(true), LONELY_MS);
    return () => clearTimeout(timer);
  }, []);

  const failure = seek.failure.value;
  const offline = !["up", "connecting"].includes(connection.status.value);
  return (
    <Dialog title={t("seekTitle")} onClose={() => seek.cancel()}>
      <InlineRefusal words={failure} />
      {!failure && (
        <>
          <p class="seek">{seek.request.label}</p>
          <p class={offline ? "note" : "muted"} role="status">
            {t(offline ? "seekOffline" : lonely ? "seekLonely" : "seekDetail")}
          </p>
          <Button data-first-focus onClick={() => seek.cancel()}>
            {t("cancel")}
          </Button>
        </>
      )}
    </Dialog>
  );
}
