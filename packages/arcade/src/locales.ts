export { en, type Locale } from './locales/en';
export { zhCN } from './locales/zh-cn';
export { es } from './locales/es';
export { fr } from './locales/fr';
export { de } from './locales/de';
export { pt } from './locales/pt';
export { ja } from './locales/ja';
export { ar } from './locales/ar';
