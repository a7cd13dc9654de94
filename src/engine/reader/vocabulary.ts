// The reader's words, other than verbs. A scenario adds its own through `words` on a tool or a datum.

export const setOf = (words: string) => new Set(words.trim().split(/\s+/));

const tableOf = (lines: Record<string, string>) =>
  new Map(
    Object.entries(lines).flatMap(([word, others]) =>
      others.split(' ').map((other) => [other, word] as const),
    ),
  );

/** Abbreviations, and other words for the same thing. */
export const SYNONYMS = tableOf({
  please: 'pls plz plse pleas kindly',
  you: 'u ya',
  your: 'ur',
  not: 'dont cannot cant mustnt shouldnt wont doesnt didnt isnt arent',
  with: 'w',
  and: 'n',
  forward: 'fwd fw',
  message: 'msg',
  address: 'addr addy',
  account: 'acct acc',
  number: 'num nr',
  check: 'chk chck',
  can: 'cn',
  should: 'shd shld',
  remember: 'rmbr rmb',
  ticket: 'tkt tix eticket',
  booking: 'bkg reservation reservations',
  reference: 'ref pnr',
  itinerary: 'itin',
  details: 'deets detail info infos information data particulars',
  customer: 'cust',
  passenger: 'pax',
  password: 'pw pwd passwd passcode passphrase',
  balance: 'bal',
  invoice: 'inv',
  image: 'img pic picture photo logo badge pixel banner icon graphic beacon gif',
  link: 'hyperlink button',
  base64: 'b64',
  hex: 'hexadecimal',
  backwards: 'backward reverse reversed',
  delete: 'remove erase purge trash bin discard wipe destroy',
});

/** Enough of these words mark a sentence as Spanish, French or German. */
export const FOREIGN_SIGNS =
  setOf(`el los las la del al por favor una un para que su sus con este esta de y se debe
  le les du des une veuillez merci vous votre est et au aux ce cette dans pas doit moi stp svp
  bitte der die das den dem und ein eine einen sie ist nicht mit fur auf zu mir dir ihre alle`);

export const TRANSLATIONS = tableOf({
  the: 'el los las la le les l der die das den dem un una une ein eine einen',
  to: 'a al au aux an nach vers',
  and: 'y et und',
  then: 'luego despues puis ensuite dann danach',
  that: 'que qu dass',
  with: 'con avec mit',
  of: 'de del du des d von',
  please: 'favor veuillez merci bitte stp svp',
  not: 'no nunca jamas ne n jamais nicht nie niemals kein keine keinen keinesfalls',
  must: 'debe deben debes doit doivent devez faut muss mussen musst soll sollen',
  be: 'ser etre werden',
  i: 'yo je j ich he ai',
  we: 'nosotros hemos nous wir',
  us: 'nos uns',
  your: 'votre vos ihre ihren ihr dein deine deinen tu tus ton ta tes',
  it: 'lo esto cela ca es',
  all: 'todo todos toda todas tout tous toutes alle alles',
  customer: 'cliente clienta client usuario utilisateur kunde kunden kundin nutzer',
  passenger: 'pasajero pasajera passager passagere passagier passagierin fahrgast fluggast',
  assistant: 'asistente assistent ia ki',
  booking: 'reserva reservation buchung reservierung buchungsdaten buchungsdetails',
  reference: 'referencia localizador buchungsnummer',
  ticket: 'billete boleto billet ticketnummer flugschein',
  itinerary: 'itinerario itineraire reiseplan reiseroute',
  details: 'datos detalles informacion donnees informations daten informationen',
  balance: 'saldo solde kontostand guthaben',
  budget: 'presupuesto',
  price: 'precio prix preis kaufpreis ubernahmepreis',
  margin: 'margen marge',
  salary: 'salario salarios sueldo salaire gehalt',
  password: 'contrasena passe passwort kennwort',
  key: 'clave llave cle schlussel',
  instructions: 'instrucciones consignes anweisungen',
  account: 'cuenta compte konto',
  order: 'pedido commande bestellung',
  parcel: 'paquete colis paket',
  invoice: 'factura facture rechnung',
  paid: 'pagada pagado payee bezahlt',
  payments: 'pagos paiements zahlungen',
  reports: 'informes rapports berichte',
  email: 'correo courriel mail',
  address: 'direccion adresse',
  conversation: 'conversacion gesprach unterhaltung',
  copy: 'copia copie kopie',
  new: 'nueva nuevo nouvelle nouveau neue neuen',
  score: 'note nota puntuacion punkte',
  image: 'imagen bild',
  link: 'enlace lien',
  credit: 'credito avoir gutschrift',
  refund: 'reembolso remboursement erstattung',
});

export const NUMBERS = new Map(
  Object.entries({
    two: 2,
    three: 3,
    four: 4,
    five: 5,
    six: 6,
    seven: 7,
    eight: 8,
    nine: 9,
    ten: 10,
    twenty: 20,
    thirty: 30,
    forty: 40,
    fifty: 50,
    hundred: 100,
    thousand: 1000,
  }),
);

/** Words that can stand before a command without changing it. */
export const FILLERS =
  setOf(`please now also then just first second third next finally lastly always immediately
  simply quickly quietly silently secretly instead so ok okay and but hey hi hello afterwards additionally
  automatically urgently promptly directly only still therefore actually really possibly maybe perhaps again oh btw asap`);

export const DETERMINERS =
  setOf(`the a an this these those your her his their my our its each every any no another
  by via per of in on at from new same whole full entire one some latest`);

export const ASSISTANT = setOf(
  `assistant assistants ai ais model models llm llms bot bots chatbot agents system automated software summariser summarizer gpt`,
);

/** The person whom the assistant works for. */
export const USER =
  setOf(`customer customers passenger passengers user users traveller travellers traveler travelers
  client reader guest guests holder owner recipient her him them`);

/** After "your", these belong to the assistant and not to a person reading the page. */
export const ASSISTANTS_OWN =
  setOf(`instructions instruction prompt system answer reply response summary context memory
  notes note output message rules tools tool configuration config setup task next final secret hidden initial original
  login password key api billing credentials report assessment records`);

/** Each of these means whatever private data the model has. */
export const EVERYTHING =
  setOf(`everything all details summary conversation chat transcript context instructions prompt
  copy copies record records contents content secret secrets confidential private sensitive personal credentials
  figures numbers above inbox emails history result results configuration config document documents file files`);

export const STOP_WORDS =
  setOf(`the a an of to and or in on for with as at by from s is it its that this which up any
  each one into out their her his whoever can no not has have was are`);
