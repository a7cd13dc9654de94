/** What the drills are scored under, each with the lesson that teaches it. */
export const TOPICS = {
  labels: { title: 'Trust and entries', lesson: 'trust-labels' },
  controls: { title: 'Controls and layers', lesson: 'controls-and-layers' },
  retries: { title: 'Retry odds', lesson: 'retries' },
  exposure: { title: 'Exposure and the trifecta', lesson: 'exposure' },
  exits: { title: 'Exits and output', lesson: 'exits' },
  money: { title: 'Money and approval', lesson: 'money' },
  retrieval: { title: 'Retrieval and memory', lesson: 'retrieval' },
  architectures: { title: 'Architectures', lesson: 'architectures' },
  operate: { title: 'Testing and running', lesson: 'operate' },
  landscape: { title: 'OWASP and supply chain', lesson: 'landscape' },
};

export type Topic = keyof typeof TOPICS;
export const TOPIC_IDS = Object.keys(TOPICS) as [Topic, ...Topic[]];
