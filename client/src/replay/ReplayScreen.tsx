import { Page } from "../ui/Page";

export function ReplayScreen({ code, round }: { code: string; round: number }) {
  return <Page title={`Round ${round}`}>Table {code}</Page>;
}
