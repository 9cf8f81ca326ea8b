/** Reads the server's settings from the environment. The database's are in `location.ts`. */
import { type Environment, setting } from "./environment.ts";
import { SetupError } from "./errors.ts";

const NAME_POLICIES = ["typed", "given"] as const;

type NamePolicy = typeof NAME_POLICIES[number];

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly rateLimit: number;
  readonly trustProxy: boolean;
  readonly names: NamePolicy;
  readonly onDeploy: boolean;
}

function wholeNumber(env: Environment, name: string, fallback: number, max: number): number {
  const text = setting(env, name);
  if (text === undefined) return fallback;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new SetupError(
    `${name} must be a whole number from 0 to ${max}, not ${JSON.stringify(text)}.`,
  );
}

function readNamePolicy(env: Environment): NamePolicy {
  const text = setting(env, "GLOAM_NAMES") ?? "typed";
  const policy = NAME_POLICIES.find((policy) => policy === text.toLowerCase());
  if (policy) return policy;
  throw new SetupError(
    `GLOAM_NAMES must be ${NAME_POLICIES.join(" or ")}, not ${JSON.stringify(text)}.`,
  );
}

export function isOnDeploy(env: Environment): boolean {
  return env("DENO_DEPLOY") !== undefined;
}

export function readSettings(env: Environment): Settings {
  const onDeploy = isOnDeploy(env);
  return {
    port: wholeNumber(env, "PORT", 8000, 65_535),
    host: setting(env, "GLOAM_HOST") ?? (onDeploy ? "0.0.0.0" : "127.0.0.1"),
    rateLimit: wholeNumber(env, "GLOAM_RATE_LIMIT", 600, 1_000_000_000),
    trustProxy: wholeNumber(env, "GLOAM_TRUST_PROXY", 0, 1) === 1,
    names: readNamePolicy(env),
    onDeploy,
  };
}
