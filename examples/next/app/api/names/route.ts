import { apiRoute } from '@/lib/api-route';
import { nameRun } from '@/lib/submit';

export const POST = apiRoute('names', nameRun);
