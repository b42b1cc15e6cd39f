import { LineSplitter } from "../protocol/lines.ts";
import { ProtocolServer } from "../protocol/server.ts";
import { packageVersion } from "./package.ts";

/** Speaks UCI and UCCI on standard input and output, until `quit` or the end of the input. */
export function speakOnStdio({ declaresVariant = false } = {}): void {
  const { stdin, stdout } = process;
  const server = new ProtocolServer({
    version: packageVersion(),
    declaresVariant,
    write: (line) => stdout.write(`${line}\n`),
    // Loaded late, so that nothing slow comes before the handshake.
    async openEngine(evalFile, onProblem) {
      const [{ startEngine }, { readNetwork }] = await Promise.all([
        import("./engine.ts"),
        import("./network-file.ts"),
      ]);
      return startEngine({ network: readNetwork(evalFile), onProblem });
    },
    exit: () => stdout.write("", () => process.exit(0)),
  });
  const splitter = new LineSplitter();
  const take = (chunk: string): void => {
    for (const line of splitter.push(chunk)) server.receive(line);
  };
  const finish = (): void => {
    take("\n");
    server.end();
  };
  stdin.setEncoding("utf8").on("data", take).on("end", finish).on("error", finish);
}
