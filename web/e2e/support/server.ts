// The real binary, serving a fresh copy of a template from a temporary folder.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { parse } from "csv-parse/sync";

const BINARY = resolve(
  process.env.TABLEMATE_BIN ?? join(import.meta.dirname, "../../../target/debug/tablemate"),
);
/** The first start on a machine downloads the voice. */
const START_LIMIT_MS = 400_000;

/** The offer to stop comes before the first move, so that it can never cut into one. */
const QUICK_GAMES = [
  "game.offer_stop_after=1ms",
  "game.first=participant",
  "game.pause=0s",
  'game.thinking=["50ms","100ms"]',
  "game.level=medium",
];

export type Row = Record<string, string>;

/** Runs a command that ends by itself, and gives what it printed. */
export function tablemate(...command: string[]): string {
  return String(execFileSync(BINARY, command, { stdio: "pipe" }));
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export class Server {
  private readonly folder = mkdtempSync(join(tmpdir(), "tablemate-e2e-"));
  readonly study = join(this.folder, "study");
  private readonly data = join(this.folder, "data");
  /** Stands in for GitHub, and has nothing, so that no test depends on a character from there. */
  private readonly emptyHub = createServer((_request, response) => response.writeHead(404).end());
  private command: string[] = [];
  private stranded = false;
  private port = 0;
  private process: ChildProcess | undefined;

  get home(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  get link(): string {
    return `${this.home}s/study`;
  }

  /** Copies a template to `study`, where a test can change it before it is served. */
  create(template: string): void {
    tablemate("new", template, this.study);
  }

  /** Adds files to `study`, or replaces them. */
  write(files: Record<string, string | Uint8Array>): void {
    mkdirSync(this.study, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.study, name), text);
  }

  /** Serves what is in `study`. Each setting is written as for `--set`. */
  async serve(...settings: string[]): Promise<void> {
    this.command = ["serve", this.study, ...settings.flatMap((setting) => ["--set", setting])];
    await this.start();
  }

  async serveTemplate(template: string, ...settings: string[]): Promise<void> {
    this.create(template);
    await this.serve(...settings);
  }

  async serveCheckers(...settings: string[]): Promise<void> {
    this.create("sociable-checkers");
    cpSync(join(import.meta.dirname, "../library"), this.study, { recursive: true });
    await this.serve(...QUICK_GAMES, ...settings);
  }

  /** As on a first start without a network: no character or voice is at hand, and none can be fetched. */
  async demoWithoutDownloads(): Promise<void> {
    this.stranded = true;
    this.command = ["demo", "--no-open"];
    await this.start();
  }

  /** Starts again on the same port and data, if it has run before. */
  async start(): Promise<void> {
    this.port ||= await freePort();
    const env = await this.environment();
    const server = spawn(BINARY, [...this.command, "--data", this.data, "--port", `${this.port}`], { env });
    this.process = server;
    let log = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
    const healthy = () =>
      fetch(`${this.home}health`).then(
        ({ ok }) => ok,
        () => false,
      );
    await expect.poll(() => server.exitCode !== null || healthy(), { timeout: START_LIMIT_MS }).toBe(true);
    expect(server.exitCode, log).toBeNull();
  }

  private async environment(): Promise<NodeJS.ProcessEnv> {
    if (!this.emptyHub.listening) await once(this.emptyHub.listen(0, "127.0.0.1"), "listening");
    const hub = `http://127.0.0.1:${(this.emptyHub.address() as AddressInfo).port}`;
    const nothing = {
      HF_ENDPOINT: hub,
      TABLEMATE_ASSETS: undefined,
      TABLEMATE_CACHE: join(this.folder, "cache"),
    };
    return { ...process.env, TABLEMATE_GITHUB: hub, ...(this.stranded && nothing) };
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Ends every login to the console, and gives its new password. */
  newPassword(): string {
    const printed = tablemate("password", "--data", this.data, "--json");
    return (JSON.parse(printed) as { password: string }).password;
  }

  /** Runs `export`, and gives a way to read its tables. */
  export(): ((table: string) => Row[]) & { folder: string } {
    const out = join(mkdtempSync(join(this.folder, "export-")), "tables");
    tablemate("export", "--data", this.data, "--out", out);
    const read = (table: string) =>
      parse<Row>(readFileSync(join(out, `${table}.csv`)), { columns: true, bom: true });
    return Object.assign(read, { folder: out });
  }

  async dispose(): Promise<void> {
    await this.kill();
    this.emptyHub.close();
    rmSync(this.folder, { recursive: true });
  }
}
