import { Page } from "../ui/Page";

/** `/#move=CODE`. */
export function Arrival({ code }: { code: string }) {
  return <Page title="Move to this device">{code}</Page>;
}
