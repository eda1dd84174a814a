// Becoming another user. A socket says hello once, so the credentials go over one of their own.
import { connection } from "../net/connection";
import { device } from "../net/device";
import { keepIdentity, storedProof } from "../net/identity";
import type { Fields, Welcome } from "../net/protocol";
import { Refusal } from "../net/refusal";
import { Socket } from "../net/socket";
import { t } from "./texts";

type SignedIn = Welcome & { recovery?: string };

/** Gives the next recovery code, if the credentials have used one up. */
export async function signIn(credentials: Fields): Promise<string | undefined> {
  const hello = { ...credentials, device, proof: storedProof() };
  const welcome = await new Promise<SignedIn>((resolve, reject) => {
    const socket: Socket = new Socket({
      opened: () =>
        socket
          .ask<SignedIn>("hello", hello)
          .then(resolve, reject)
          .finally(() => socket.abandon()),
      pushed: () => {},
      closed: () => reject(new Refusal("unavailable", t("unreachable"))),
    });
  });
  await keepIdentity(welcome);
  connection.signedOut.value = false;
  connection.restart();
  return welcome.recovery;
}
