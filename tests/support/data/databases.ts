/** The two kinds of database that several processes can share. Each gives the settings that name it; use with `await using`. */
import { tempFolder } from "../process.ts";
import { serveKvConnect } from "./kv_connect.ts";

export const DATABASES = {
  "a file"() {
    const folder = tempFolder();
    return { ...folder, env: { GLOAM_KV: `${folder.path}/db` } };
  },
  "a hosted database": () => serveKvConnect(),
};
