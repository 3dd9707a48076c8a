import * as v from "valibot";
import { codexHome } from "../info.ts";
import type { Rpc } from "../rpc.ts";

const HookSchema = v.object({
  eventName: v.string(),
  command: v.nullish(v.string()),
  pluginId: v.nullish(v.string(), ""),
  enabled: v.boolean(),
  trustStatus: v.string(),
});
const HooksSchema = v.object({ data: v.array(v.object({ hooks: v.array(HookSchema) })) });

/** A hook, as Codex lists it. */
export type Hook = v.InferOutput<typeof HookSchema>;

/** The user's hooks and those of the installed plugins. */
export const listHooks = async (rpc: Rpc): Promise<Hook[]> =>
  (await rpc.request("hooks/list", { cwds: [codexHome()] }, HooksSchema)).data[0]?.hooks ?? [];

/** A plugin's hooks, from whichever marketplace it came. */
export const hooksOf = (plugin: string, hooks: Hook[]): Hook[] =>
  hooks.filter(({ pluginId }) => pluginId.startsWith(`${plugin}@`));

export const isApproved = ({ trustStatus }: Hook): boolean => trustStatus === "trusted" || trustStatus === "managed";
