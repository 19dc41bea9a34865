export { createContest } from './contest/create-contest';
export type {
  Contest,
  ContestRefusal,
  ContestSetup,
  Judgement,
  RefusalCode,
} from './contest/types';
export type { TicketClaims } from './contest/ticket';
