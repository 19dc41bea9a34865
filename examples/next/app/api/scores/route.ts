import { apiRoute } from '@/lib/api-route';
import { submitRun } from '@/lib/submit';

export const POST = apiRoute('scores', submitRun);
