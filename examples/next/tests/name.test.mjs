import { expect, test } from 'vitest';
import { readName } from '../lib/name';

const FAMILY = '👩\u200d👩\u200d👧\u200d👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  "O'Neil-Smith",
  '山田 太郎',
  'علی\u200cرضا',
  'प्रिया',
  `❤\ufe0f ${SCOTLAND}`,
  FAMILY.repeat(20),
  '<b>me</b> & "you"',
  '007',
])('keeps %s as it is', (name) => {
  expect(readName(name)).toBe(name);
});

test.each([
  ['spaces of every kind', ' \tAnn\u00a0\u3000Lee\r\n', 'Ann Lee'],
  ['a separate accent', 'Zoe\u0308', 'Zo\u00eb'],
  ['invisible characters', '\u200bA\u00adn\u0000n \u200d', 'Ann'],
  ['a change of direction', '\u202eAnn', 'Ann'],
  ['half an emoji', 'Ann\ud83d', 'Ann'],
])('tidies %s', (_, typed, name) => {
  expect(readName(typed)).toBe(name);
});

test.each([
  ['nothing', ''],
  ['spaces', '   '],
  ['blanks that are not spaces', '\u3164\u2800\u200d\ufe0f'],
  ['21 letters', 'a'.repeat(21)],
  ['a tower of accents', `a${'\u0301'.repeat(300)}`],
  ['a number', 7],
])('refuses %s', (_, typed) => {
  expect(readName(typed)).toBeNull();
});
