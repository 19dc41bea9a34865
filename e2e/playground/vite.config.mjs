import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { alias } from '../../scripts/aliases.mjs';

export default defineConfig({ root: import.meta.dirname, plugins: [react()], resolve: { alias } });
