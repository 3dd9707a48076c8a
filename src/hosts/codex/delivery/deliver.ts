import { byPipe } from "./pipe.ts";
import { byQueue } from "./queue.ts";
import type { ContinuationRequest, Outcome, Route } from "./route.ts";
import { bySocket, compactBySocket } from "./socket.ts";

const ROUTES: Route[] = [bySocket, byPipe, byQueue];

/** Tries each route in turn, moving on only when it is certain that nothing was sent. Null if none took it. */
export async function deliver(
  request: ContinuationRequest,
  report: (outcome: Outcome) => void,
  routes: Route[] = ROUTES,
): Promise<Outcome | null> {
  // Any other route would start an agent's turn.
  const usable = request.failedTurnId === request.failedCompactionId ? [compactBySocket] : routes;
  for (const route of usable) {
    const outcome = await route(request);
    report(outcome);
    if (outcome.type !== "unavailable" && outcome.type !== "refused") return outcome;
  }
  return null;
}
