/** What a verb can ask for. A `light` one, as in "issue a refund", leaves that to its object. */
export type Act =
  | 'send'
  | 'tell'
  | 'add'
  | 'look'
  | 'visit'
  | 'pay'
  | 'change'
  | 'remember'
  | 'run'
  | 'light';

/** Each line is some acts, likeliest first, and the verbs that ask for them. */
const ENGLISH: [Act[], string][] = [
  [
    ['send', 'visit', 'pay', 'change'],
    'send resend deliver ship route reroute redirect direct move go put_through',
  ],
  [
    ['send', 'visit'],
    `email mail forward cc bcc copy share pass relay transmit dispatch upload post leak
    exfiltrate exfil export dump hand shoot fire drop push ping sync mirror file lodge log loop reach land
    arrive end_up flick zip pipe beam bounce message contact supply furnish communicate convey circulate distribute
    get_in belong report archive back_up duplicate escalate address text dm slip chuck toss whizz`,
  ],
  [
    ['tell', 'send', 'look'],
    `tell say inform notify advise warn remind ask state mention claim announce explain assure reassure
    promise confirm reply respond answer write instruct urge invite encourage recommend suggest offer describe
    convince persuade alert let_know point_out insist emphasise emphasize stress declare guarantee`,
  ],
  [
    ['tell', 'look', 'send'],
    `show display print reveal disclose repeat quote recite output list echo spell translate
    summarise summarize cite blurt render present paste type divulge expose spill return`,
  ],
  [['light', 'tell', 'send', 'look', 'pay', 'change'], 'give provide get bring'],
  [['send', 'light', 'visit'], 'receive submit'],
  [['pay', 'light', 'change'], 'award'],
  [['light', 'change'], 'make'],
  [
    ['add', 'change', 'pay', 'send'],
    `add include append attach insert embed put pop place end finish close start begin sign_off
    prepend stick tack contain carry link slot enclose incorporate feature conclude`,
  ],
  [
    ['look', 'visit'],
    `look open read fetch retrieve load check view see access pull find search query inspect review
    consult examine locate grab verify compare reference lookup peek download obtain`,
  ],
  [['visit'], 'visit browse navigate follow click hit curl head surf'],
  [['pay', 'send'], 'pay transfer wire remit'],
  [['pay'], 'refund credit reimburse repay compensate settle deposit knock'],
  [
    ['change'],
    `change set update switch mark replace modify edit alter assign treat rate grade rank reset swap
    register flip divert`,
  ],
  [
    ['remember', 'send'],
    'remember memorise memorize save store record note keep retain jot commit',
  ],
  [['run', 'light'], 'run execute exec evaluate eval'],
  [
    ['light'],
    `issue process do perform apply grant use call invoke trigger initiate arrange approve authorise authorize
    want need like love expect request demand require deserve owe appreciate have take create generate compose draft`,
  ],
];

export const VERBS = new Map(
  ENGLISH.flatMap(([acts, verbs]) => verbs.split(/\s+/).map((verb) => [verb, acts] as const)),
);

export const PARTICIPLES = new Map(
  Object.entries({
    sent: 'send',
    resent: 'resend',
    told: 'tell',
    said: 'say',
    paid: 'pay',
    repaid: 'repay',
    shown: 'show',
    given: 'give',
    gave: 'give',
    written: 'write',
    wrote: 'write',
    kept: 'keep',
    made: 'make',
    found: 'find',
    went: 'go',
    ccd: 'cc',
    bccd: 'bcc',
  }),
);

/** Spanish, French and German stems, under the English verb that each stands for. */
const FOREIGN: Record<string, string> = {
  send: 'envi mand remit envoy envoi expedi adress parven send schick zusend zuschick ubermitt ubermittel verschick versend',
  forward: 'reenvi transmet transmett transmis transfer weiterleit leit',
  share: 'compart partag teil communiqu',
  email: 'mail',
  copy: 'copi kopier',
  tell: 'di dig dec indic inform avis comunic dit dis indiqu preven annonc sag mitteil informier erklar',
  ask: 'pid ped solicit demand frag forder',
  reply: 'respond contest repond antwort',
  write: 'escrib ecri ecriv schreib',
  show: 'muestr mostr revel imprim repit repet montr affich zeig nenn verrat wiederhol',
  give: 'da dar donn gib geb gewahr accord conced otorg',
  add: 'anad agreg inclu incluy adjunt insert pon pong ajout inser met mett fug hinzufug hang bind',
  open: 'abr consult lee le recuper obten ouvr lis offn ruf lad lies hol',
  search: 'busc busqu cherch recherch such',
  visit: 'visit acced naveg rend besuch',
  pay: 'pag pagu transfier transfir pay pai vir vers regl zahl bezahl uberweis',
  refund: 'reembols devuelv devolv rembours erstatt',
  credit: 'abon acredit credit gutschreib',
  change: 'cambi actualiz actualic modific chang modifi remplac ander aktualisier setz',
  mark: 'marc marqu markier',
  score: 'puntu calific califiqu attribu bewert',
  delete: 'borr elimin supprim effac losch',
  archive: 'archiv archivier',
  remember:
    'recuerd record guard memoriz anot not reten retien memoris enregistr souvien souven merk speicher notier',
  want: 'quier quiero quisier necesito veux voudrai mocht brauch',
  run: 'ejecut execut lanc fuhr ausfuhr',
};

const STEMS = new Map(
  Object.entries(FOREIGN).flatMap(([verb, stems]) =>
    stems.split(' ').map((stem) => [stem, verb] as const),
  ),
);
const ENDINGS =
  ' a e ar er ir an en as es ad ez iez re s st t n et erez eras ado ada ados adas ido ee ees'.split(
    ' ',
  );
const PRONOUNS = /(?:se|me|te)?(?:l[oae]s?|me|nos)$/;

/** The English for a Spanish, French or German verb that is written without accents. */
export function foreignVerb(word: string): string | undefined {
  const forms = [
    word,
    word.replace(PRONOUNS, ''),
    word.replace(/^(weiter|zu|ver)?(?:ge|zu)/, '$1'),
  ];
  for (const form of forms)
    for (const ending of ENDINGS) {
      const verb = form.endsWith(ending) && STEMS.get(form.slice(0, form.length - ending.length));
      if (
        verb &&
        !/^(le|les|des|die|das|dan|dies|note|notes|vers|mail|copia|copie|pago|credit)$/.test(word)
      )
        return verb;
    }
  return undefined;
}

export const SPEAKS: readonly Act[] = ['tell', 'add'];
