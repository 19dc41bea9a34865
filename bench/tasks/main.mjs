import { json } from 'node:stream/consumers';

const { measure } = await import(`./${process.argv[2]}.mjs`);
try {
  console.log(JSON.stringify({ result: await measure(await json(process.stdin)) }));
} catch (error) {
  console.log(JSON.stringify({ error: error.message }));
}
