import * as v from "valibot";
import { version } from "../../../../package.json";
import type { Rpc } from "../rpc.ts";

/** Opens a session with an app server. The queue's methods are in its experimental API. */
export async function handshake(rpc: Rpc): Promise<void> {
  const params = { clientInfo: { name: "auto-continue", version }, capabilities: { experimentalApi: true } };
  await rpc.request("initialize", params, v.object({}));
  rpc.notify("initialized");
}
