export const createScene = () => ({ element: null });
