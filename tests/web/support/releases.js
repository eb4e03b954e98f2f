// What was recorded of each release, in tests/compat.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const COMPAT = new URL('../../compat/', import.meta.url);

/** The JSON in this file of every release that has it. */
export const recordings = (name) =>
  readdirSync(COMPAT)
    .map((release) => new URL(`${release}/${name}`, COMPAT))
    .filter((file) => existsSync(file))
    .map((file) => JSON.parse(readFileSync(file, 'utf8')));
