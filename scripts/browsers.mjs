import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a program: the one in a setting, or the first of these names that is on PATH. */
export function findProgram(setting, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${setting} to its path.`);
  return found;
}

/** Playwright's launch options for the machine's own Chromium. */
export const chromiumOptions = () => ({
  executablePath: findProgram('CHROMIUM_PATH', 'chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-gpu', '--disable-quic'],
});
