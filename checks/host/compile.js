import { transformFileSync } from '@babel/core';

const [file] = process.argv.slice(2);
const { code } = transformFileSync(file, {
  parserOpts: { plugins: ['jsx'] },
  plugins: [['babel-plugin-react-compiler', { panicThreshold: 'all_errors' }]],
});
console.log(code);
