import { name } from "@drift/input/fields";

/** The name of an environment variable. Secrets are named in `drift.yaml`, never written there. */
export const variableName = name.refine((value) => /^[A-Za-z_]\w*$/.test(value), {
  error:
    "must be the name of an environment variable, such as MY_KEY, with no $. The secret goes in that variable.",
});

export const webAddress = name.refine((value) => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value), {
  error: "must be a whole address that starts with https:// or http://.",
});
