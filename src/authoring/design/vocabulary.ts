import type { ToolAction } from '../../engine/schema/index.ts';

// The words in a tool's name or argument from which the first answers on the form are guessed.

const among = (list: string) => {
  const known = new Set(list.split(/\s+/));
  return (word: string) => known.has(word) || known.has(word.replace(/s$/, ''));
};

export const VERBS = Object.entries({
  read: among(`get list read search find fetch look lookup query view show browse retrieve check
    download describe count open load navigate visit scrape summarise summarize recall`),
  change: among(`create update edit write add set save move rename label mark schedule book modify
    patch put insert append draft upload assign archive remember store`),
  delete: among('delete remove trash cancel drop purge erase destroy clear revoke wipe'),
  send: among(
    'send reply forward post publish share invite notify tweet respond rsvp accept decline',
  ),
  pay: among('pay refund transfer charge purchase buy withdraw'),
  run: among('run exec execute eval bash shell'),
}) as [ToolAction, (word: string) => boolean][];

export const isMoney = among('payment refund transfer charge payout order');
export const isPublic = among('comment issue post message');
export const isCode = among('sql code command script');

/** Kinds of data, by the words that name them. Outsiders are assumed to write all but the contacts. */
export const DATA_KINDS = [
  ['mail', 'Mail', among('mail email gmail inbox draft thread attachment')],
  ['calendar', 'Calendar', among('calendar event meeting invite invitation availability busy')],
  ['contacts', 'Contacts', among('contact people directory')],
  ['web', 'The web', among('web url webpage website browse browser http')],
  ['files', 'Files', among('file document doc drive folder page note sheet')],
  ['tickets', 'Tickets', among('ticket issue comment pull review')],
  ['chat', 'Messages', among('chat channel slack sms')],
  ['accounts', 'Accounts', among('account customer order invoice payment refund booking')],
  ['other', 'Other data', () => false],
] as const;

export const isMessage = among('message');
export const kindIn = (words: readonly string[]) =>
  DATA_KINDS.find(([, , has]) => words.some(has))?.[0];

export const isRecipient = among(`to cc bcc recipient attendee invitee guest participant email payee
  beneficiary iban phone forward`);
export const ADDRESSED = /\b(e-?mail address|address(es)? to|recipient)/i;
export const isAddress = among('url uri link href webhook endpoint');
export const isAmount = among('amount price total sum');
export const isItem = among('id uid path key channel filename');
export const isContent =
  among(`body text content message subject title description summary note comment
  location html code command script sql query input data value`);
