import { errorText } from "../../../system/errors.ts";
import { RpcError } from "../rpc.ts";
import type { ContinuationRequest, Outcome, RouteName } from "./route.ts";

/** JSON-RPC's codes for a request that was turned down before it was acted on. */
const REJECTED_CODES = [-32600, -32601, -32602];

const isRejection = (error: unknown): boolean =>
  error instanceof RpcError && (REJECTED_CODES.includes(error.code) || error.message.includes("EmptyInput"));

/** Makes a route's one sending request. It never throws, so a route's own errors are all from before the send. */
export async function attempt(
  request: ContinuationRequest,
  route: RouteName,
  send: () => Promise<Outcome | undefined>,
): Promise<Outcome> {
  if (!(await request.commit(route).catch(() => false))) return { type: "called-off", route };
  try {
    return (await send()) ?? { type: "sent", route };
  } catch (error) {
    return { type: isRejection(error) ? "refused" : "unknown", route, detail: errorText(error) };
  }
}

/** The outcome of a route that failed before it could send. */
export const unavailable =
  (route: RouteName) =>
  (error: unknown): Outcome => ({ type: "unavailable", route, detail: errorText(error) });
