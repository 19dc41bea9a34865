import { issueTicket } from '@/lib/tickets';

export function POST(): Response {
  return Response.json(issueTicket());
}
