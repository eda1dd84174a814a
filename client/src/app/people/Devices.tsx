import { useEffect, useRef, useState } from "preact/hooks";
import { connection } from "../../shared/net/connection";
import { hasAccount } from "../../shared/net/names";
import { useAnswer } from "../../shared/net/useAnswer";
import { peopleText as t } from "../../shared/people";
import { LoopbackNote } from "../../shared/room";
import { base } from "../../shared/room/links";
import { Button, ConfirmedButton, Dialog, InlineRefusal, QrCode, useAction } from "../../shared/ui";
import { dateText, Section } from "./parts";

interface Device {
  id: string;
  label: string;
  seen: number | null;
  this: boolean;
}

export function Devices() {
  const { answer, askAgain } = useAnswer<{ devices: Device[] }>("devices");
  const { run, refusal } = useAction();
  const [code, setCode] = useState<string | null>(null);
  const devices = answer?.devices ?? [];
  // The server pushes the user anew whenever a device comes or goes.
  useEffect(askAgain, [connection.welcome.value]);
  const before = useRef(0);
  useEffect(() => {
    if (devices.length > before.current) setCode(null);
    before.current = devices.length;
  }, [devices.length]);

  const link = async () =>
    setCode((await connection.request<{ code: string }>("link_device")).code);
  const isOnlyKey = !hasAccount() && devices.length === 1;
  const question = (device: Device) => ({
    title: t("signOutTitle", { device: device.label || t("someDevice") }),
    detail: t(isOnlyKey ? "signOutForGood" : "signOutDetail"),
    action: t("signOut"),
  });
  return (
    <Section title={t("devices")}>
      <ul class="rows">
        {devices.map((device) => (
          <li key={device.id}>
            <span class="grow">
              <bdi>{device.label || t("someDevice")}</bdi>
              <small class="muted">
                {device.this ? t("thisDevice") : device.seen && dateText(device.seen, true)}
              </small>
            </span>
            <ConfirmedButton
              question={question(device)}
              onConfirm={() => run(() => connection.request("sign_out", { device: device.id }))}
            >
              {t("signOut")}
            </ConfirmedButton>
          </li>
        ))}
      </ul>
      <InlineRefusal words={refusal} />
      <div class="answers">
        <Button look="primary" aria-haspopup="dialog" onClick={() => run(link)}>
          {t("linkDevice")}
        </Button>
        {devices.length > 2 && (
          <ConfirmedButton
            question={{
              title: t("signOutOthers"),
              detail: t("signOutDetail"),
              action: t("signOut"),
            }}
            onConfirm={() => run(() => connection.request("sign_out", { others: true }))}
          >
            {t("signOutOthers")}
          </ConfirmedButton>
        )}
      </div>
      {code && <LinkDialog code={code} onClose={() => setCode(null)} />}
    </Section>
  );
}

function LinkDialog({ code, onClose }: { code: string; onClose(): void }) {
  const page = `${base()}/link`;
  return (
    <Dialog title={t("linkDevice")} onClose={onClose}>
      <p class="subject">{t("linkHint", { page: page.replace(/^\w+:\/\//, "") })}</p>
      <div class="invitation">
        <QrCode text={`${page}#code=${code}`} label={t("linkQr")} />
        <p class="invitation-code">{`${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase()}</p>
      </div>
      <p class="muted">{t("linkWarning")}</p>
      <LoopbackNote />
    </Dialog>
  );
}
