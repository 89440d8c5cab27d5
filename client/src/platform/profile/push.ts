// Asking to be told when it is one's move. pushWorker.ts shows what then arrives.

import * as v from "valibot";
import type { PushKey } from "../../protocol";
import { stored } from "../device/stored";
import { serviceWorker } from "../installing";
import { t } from "../language/words";
import { Failure } from "../net/failure";
import { call, get } from "../net/http";
import { address } from "../router";
import { PUSH_WORDS } from "./pushWorker";

/** Whether this device has asked for notifications. */
export const wantsPush = stored("push", v.boolean(), false);

export interface Push {
  manager: PushManager;
  key: string;
}

/** Null where the browser, the page's address or the server rules notifications out. */
export async function findPush(): Promise<Push | null> {
  if (!("PushManager" in window && "Notification" in window)) return null;
  if (Notification.permission === "denied") return null;
  try {
    const manager = ((await navigator.serviceWorker.getRegistration()) ?? (await serviceWorker()))
      ?.pushManager;
    return manager ? { manager, key: (await get<PushKey>("api/push")).key } : null;
  } catch {
    return null;
  }
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnPushOn(push: Push): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Failure(t("This browser does not allow notifications from the game."));
  }
  await subscribe(push).catch(() => {
    throw new Failure(t("Notifications could not be set up. The home screen shows your moves."));
  });
  wantsPush.value = true;
}

export async function turnPushOff({ manager }: Push): Promise<void> {
  await call("DELETE", "api/me/push");
  wantsPush.value = false;
  await (await manager.getSubscription())?.unsubscribe();
}

/** The address, the language or the person may all have changed since the device subscribed. */
export async function renewPush(push: Push): Promise<void> {
  if (Notification.permission !== "granted") wantsPush.value = false;
  if (wantsPush.peek()) await subscribe(push).catch(() => {});
}

async function subscribe({ manager, key }: Push): Promise<void> {
  const wish = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await manager.subscribe(wish).catch(async () => {
    // One that was made for another key is in the way.
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(wish);
  });
  const words = {
    title: t("Your move"),
    body: t("It is your turn in Crazy Eights."),
    ended: t("The match has ended"),
  };
  await call("PUT", "api/me/push", { ...subscription.toJSON(), ...words });
  // For the worker, should the browser change the subscription while no page is open.
  const kept = caches.open(PUSH_WORDS);
  kept.then((cache) => cache.put(address(PUSH_WORDS), Response.json(words))).catch(() => {});
}
