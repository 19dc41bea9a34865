import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from '../../../scripts/free-port.mjs';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  if (existsSync(DEBIAN)) return join(DEBIAN, String(Math.max(...readdirSync(DEBIAN))), 'bin');
  throw new Error('Install postgresql, or set POSTGRES_BIN to the folder that has its initdb.');
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Runs one statement on a connection of its own, and gives its rows. */
export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Starts a PostgreSQL of its own in a temporary folder, on a free port of the loopback address. */
export async function startPostgres() {
  const programs = findPrograms();
  const user = owner();
  const folder = mkdtempSync(join(tmpdir(), 'postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) =>
    execFileSync(join(programs, name), ['-D', 'data', ...args], { cwd: folder, ...user });

  const [password, port] = [randomUUID(), await freePort()];
  writeFileSync(join(folder, 'password'), password);
  run(
    'initdb',
    '-U',
    'arcade',
    '-A',
    'password',
    '--pwfile=password',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', settings);
  const stop = () => run('pg_ctl', 'stop', '-m', 'fast');
  start();

  const urlOf = (name) => `postgres://arcade:${password}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    start,
    stop,
    /** Makes an empty database, and gives its URL. */
    async createDatabase() {
      const name = `board${++databases}`;
      await query(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    close() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) stop();
      rmSync(folder, { recursive: true });
    },
  };
}
