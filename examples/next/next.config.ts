import type { NextConfig } from 'next';

const config: NextConfig = {
  reactCompiler: true,
  // `next dev` would write an AGENTS.md into this folder.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Otherwise Next.js takes the repository around this folder for the project.
  turbopack: { root: import.meta.dirname },
};

export default config;
