/** Preloaded into a process, this prints the URL of every module that it loads to standard error. */
import { Session } from "node:inspector";

const session = new Session();
session.connect();
session.on("Debugger.scriptParsed", ({ params }) => console.error(params.url));
session.post("Debugger.enable");
