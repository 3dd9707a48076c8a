// The rules of the buttons and the alarm that need no ntfy server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS, HOUR_MS } from "../../src/core/time.ts";
import { Alarms } from "../../src/phone/alarm.ts";
import { buttonSituationOf } from "../../src/phone/buttons.ts";
import { carryOut } from "../../src/phone/taps.ts";
import { channelId } from "../../src/store/notifications.ts";
import { alarms, listenerHasWork } from "../../src/store/phone.ts";
import { startPushServices } from "../support/push-services.ts";
import { storeTask } from "../support/stored-task.ts";
import { enterSandbox } from "../support/use-sandbox.ts";

test("a server that stays down keeps the listener for a day, and no longer", async (t) => {
  const [sandbox, services] = [enterSandbox(t), await startPushServices(t)];
  services.override = (response) => response.writeHead(502).end();
  const entry = { ...services.entry("ntfy"), alarm: true };
  sandbox.configure({ push: [entry] });
  const [setAtMs, keeper] = [Date.now(), new Alarms()];
  alarms.write(channelId(entry), { version: 1, sid: "a", count: 1, setAtMs, confirmed: true });
  await keeper.update(setAtMs + HOUR_MS, false);
  assert.equal(listenerHasWork(), true);
  await keeper.update(setAtMs + DAY_MS + HOUR_MS, false);
  assert.deepEqual([listenerHasWork(), services.requests.length], [false, 2]);
});

test("the answer to Keep trying says when tasks are not protected", async (t) => {
  enterSandbox(t);
  process.env.AUTO_CONTINUE_DISABLE = "1";
  const { dir, record } = storeTask("api", [], { watched: false });
  const task = { agent: record.agent, id: record.id, dir, situation: buttonSituationOf(record) };
  assert.match(await carryOut("overnight", task), /Overnight mode is on, but some tasks are not protected\.$/);
});
