// Serves the built page under the game's content security policy, and carries its calls to the
// bridge. It is a process of its own, because a journey's is held up while it sends keys.
// Usage: node tests/bridge/server.js PAGE_FOLDER BRIDGE [FLAGS]. It prints its port and the bridge's id.

import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { PAGE } from './addresses.js';

const POLICY = JSON.parse(readFileSync('tauri.conf.json', 'utf8')).app.security.csp;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

const [folder, program, ...flags] = process.argv.slice(2);

const files = new Map(
  readdirSync(folder, { recursive: true })
    .filter(extname)
    .map((name) => [`/${name}`, readFileSync(join(folder, name))]),
);
files.set('/shim.js', readFileSync('tests/bridge/shim.js'));
files.set(
  '/index.html',
  String(files.get('/index.html')).replace('<head>', '<head><script src="/shim.js"></script>'),
);

const bridge = spawn(program, flags, { stdio: ['pipe', 'pipe', 'ignore'] });
/** The response that waits for each call, by the call's id. */
const waiting = new Map();
let calls = 0;
let events;

createInterface(bridge.stdout).on('line', (line) => {
  const { id } = JSON.parse(line);
  if (id === undefined) {
    events?.write(`data: ${line}\n\n`);
  } else {
    waiting.get(id).end(line);
    waiting.delete(id);
  }
});

function serveFile({ url }, response) {
  if (!files.has(url)) return response.writeHead(404).end();
  response.writeHead(200, {
    'Content-Type': TYPES[extname(url)],
    'Content-Security-Policy': POLICY,
  });
  response.end(files.get(url));
}

async function serveBackend(request, response) {
  response.setHeader('Access-Control-Allow-Origin', PAGE);
  if (request.method === 'GET') {
    events = response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    events.flushHeaders();
    // The window has closed.
    events.on('close', () => bridge.stdin.end());
    return;
  }
  const args = await json(request);
  calls += 1;
  waiting.set(calls, response);
  bridge.stdin.write(`${JSON.stringify({ id: calls, name: request.url.slice(1), args })}\n`);
}

const server = createServer((request, response) => {
  if (request.headers.origin === PAGE && !files.has(request.url)) serveBackend(request, response);
  else serveFile(request, response);
});
server.listen(0, '127.0.0.1', () =>
  console.log(JSON.stringify({ port: server.address().port, pid: bridge.pid })),
);
