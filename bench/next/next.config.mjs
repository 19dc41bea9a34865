// Next.js would take the workspace above for this app's root.
export default { turbopack: { root: import.meta.dirname } };
