// As much of Cloudflare's runtime as the mailbox uses. Its own types cannot be loaded beside the browser's.

declare module "cloudflare:workers" {
  type Fetcher = { fetch(request: Request): Promise<Response> };
  type Row = Record<string, any>;

  export interface Env {
    ASSETS: Fetcher;
    LOGS: { getByName(name: string): Fetcher };
    ALLOWANCES: { getByName(name: string): { take(): Promise<boolean> } };
    LIMITS?: string;
  }

  export interface State {
    acceptWebSocket(socket: WebSocket): void;
    getWebSockets(): WebSocket[];
    storage: {
      kv: { get(key: string): any; put(key: string, value: unknown): void };
      sql: { databaseSize: number; exec(query: string, ...values: unknown[]): Iterable<Row> & { one(): Row } };
      getAlarm(): Promise<number | null>;
      setAlarm(time: number): Promise<void>;
      deleteAll(): Promise<void>;
    };
  }

  export class DurableObject {
    ctx: State;
    env: Env;
  }
}

declare const WebSocketPair: new () => { 0: WebSocket; 1: WebSocket };

interface WebSocket {
  serializeAttachment(value: unknown): void;
  deserializeAttachment(): any;
}

interface ResponseInit {
  webSocket?: WebSocket;
}
