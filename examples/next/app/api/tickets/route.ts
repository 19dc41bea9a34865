import { apiRoute } from '@/lib/api-route';
import { issueTicket } from '@/lib/submit';

export const POST = apiRoute('tickets', issueTicket);
