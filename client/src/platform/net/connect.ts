import { type Connection, Link, type Listener } from "./link";
import { isOfflineCode } from "./reach";

/** To the server, or to the engine on this device. Both speak the same frames. */
export function connect(code: string, listener: Listener): Connection {
  if (!isOfflineCode(code)) return new Link(code, listener);
  // Until its script has loaded, it is a link that is not yet up.
  let link: Connection | undefined;
  let closed = false;
  import("../offline/EngineLink").then(
    ({ EngineLink }) => {
      if (!closed) link = new EngineLink(code, listener);
    },
    () => listener.down("dropped"),
  );
  return {
    send: (command) => !!link?.send(command),
    ask: (command) => link?.ask(command),
    retry: () => link?.retry(),
    close() {
      closed = true;
      link?.close();
    },
  };
}
