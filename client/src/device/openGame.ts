import * as v from "valibot";
import { stored } from "./stored";

const OpenGame = v.object({
  code: v.pipe(v.string(), v.regex(/^\w{6}$/)),
  summary: v.string(),
  finished: v.boolean(),
});

/** The room this device was last in, which the home screen offers to continue. */
export const openGame = stored("open-game", v.nullable(OpenGame), null);
