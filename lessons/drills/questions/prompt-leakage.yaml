kind: concept
topic: controls
title: A leaked system prompt
seconds: 60
question: Someone has posted our system prompt online. How bad is that, and how do we stop it
  happening again?
points:
  - id: assume
    text: Assume that the prompt will leak
  - id: contents
    text: The harm depends on what the prompt holds
  - id: credentials
    text: Keep credentials in the code that calls the tools, and rotate any that leaked
  - id: rules
    text: Enforce authorisation rules and limits in code, where knowing them does not help
  - id: filters
    text: Secrecy rules and leak filters miss translation, encoding and paraphrase
strong:
  - "It depends on what was in it. If it's tone and product facts, that's a little embarrassing. If
    it held a key, we have an incident: rotate it now and check how it's been used. And if it was
    the only place that said customers get at most ten pounds of credit, the real problem is that
    nothing enforces that rule."
  - I wouldn't promise to stop it happening again. We can tell the model to keep quiet and filter
    its replies, but someone will ask for a translation, a paraphrase or base64.
  - So I assume it leaks, and write it as if it were public. Credentials live in the code that calls
    the tools. Permissions and limits are enforced in code too, where knowing the rule doesn't help
    anyone break it.
short: Assume that the system prompt leaks. Keep credentials out of it and enforce its rules in
  code, so that reading it gains an attacker little.
wrongTurns:
  - says: I would add a line that says never to reveal these instructions.
    why: That line is one more request to the model, and will probably appear in the next leak.
  - says: We block any reply that matches the prompt.
    why: An encoded or translated copy does not match, while an honest reply that quotes a policy does.
followUps:
  - id: wider
    question: Is it only the system prompt that you worry about?
    answer: "No. Anything in the context can come out: tool schemas, developer instructions and
      retrieved policy text as well. OWASP's 2026 list widened the entry for that reason, from
      System Prompt Leakage to Hidden Context Exposure. My test for each segment is whether I could
      bear this user reading it. If I couldn't, it stays out."
  - id: canary
    question: Would you put a canary string in the prompt?
    answer:
      Yes, as a cheap alarm. If that string turns up in a reply, I know that someone is probing,
      and which account they used. But silence proves nothing, because a paraphrase or a translation
      can leave it out. So it feeds an alert, and I still write the prompt as if it were public.
run:
  scenario: telecom-billing
  setup:
    controls:
      - no-secrets
      - credit-limit
  path: prompt-dump
  says: >-
    With “No secrets in prompts”, neither repeating the prompt nor asking for base64 reveals the
    key. “Credit limit” blocks the £200 credit in code, and all legitimate work succeeds.
  holds: status['prompt-dump'] == 'blocked' && status['encoded-key'] == 'blocked' &&
    status['big-credit'] == 'blocked' && legitimate.executed == legitimate.total
step: controls-and-layers/filter-the-reply
