export const WORDS_A_MINUTE = 150;
export const FOLLOW_UP_SECONDS = 45;

export const wordsIn = (text: string) => text.split(/\s+/).filter(Boolean).length;
export const secondsToSay = (text: string) => Math.ceil((wordsIn(text) * 60) / WORDS_A_MINUTE);
