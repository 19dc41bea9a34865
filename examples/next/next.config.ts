import type { NextConfig } from 'next';

const config: NextConfig = {
  reactCompiler: true,
  // Otherwise Next.js takes the repository around this folder for the project.
  turbopack: { root: import.meta.dirname },
};

export default config;
