import { connection } from "../net/connection";

function isLoopback(origin: string): boolean {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(
    new URL(origin).hostname,
  );
}

/** The address by which others can best reach this server. */
export function base(): string {
  const site = connection.welcome.value?.site;
  const known = [site?.public_url, location.origin, site?.lan_url];
  const reachable = known.find((address) => address && !isLoopback(address));
  return (reachable ?? site?.public_url ?? location.origin).replace(/\/+$/, "");
}

export function onlyThisComputer(): boolean {
  return isLoopback(base());
}

/** A room's link for someone else. A key goes in the fragment, which servers never see. */
export function roomLink(code: string, key?: string): string {
  return `${base()}/r/${code}${key ? `#${new URLSearchParams({ key })}` : ""}`;
}
