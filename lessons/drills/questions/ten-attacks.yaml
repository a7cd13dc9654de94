kind: design
topic: retries
title: Ten failed attacks
seconds: 120
setting:
  - >-
    A phone company's billing chat can open any bill, search call records and give credit. Its
    search text is pasted into SQL, and staff see its replies as HTML.
  - >-
    Its only defence is the system prompt, which holds rules against misuse, a £10 limit on
    credit and a billing key.
question: >-
  I am the product manager. I tried ten attacks and not one of them worked. Can we launch on
  Monday?
points:
  - id: bound
    text: 'Ten clean tests prove little: they still allow a success rate of about one in four'
  - id: retry
    text: Real attackers retry for free, and reword as they learn
  - id: reach
    text: >-
      What a customer gets if the model obeys: the key, others' records, credit and script
  - id: calls
    text: The key out of the prompt, with the account check and credit limit in code
  - id: output
    text: Query parameters for the search, and escaped replies
  - id: left
    text: A false promise remains possible, and needs an owner
  - id: answer
    text: A clear answer, with conditions for launch and the ten attacks kept as tests
strong:
  - >-
    Not as it stands, but the list of changes is short. And I'm glad that you tested it. We'll
    keep those ten and rerun them after every change.
  - >-
    The trouble is how little ten tries can show. An attack that works one time in four would
    still miss ten in a row about one time in twenty. So at 95% confidence, all we know is that
    the rate is under about 26%. And that's for attacks like yours. A customer can try all
    evening for free, and reword each time they learn something.
  - >-
    So let's plan for the day that the model obeys. Right now, that customer gets our billing
    key, other people's bills and calls, as much credit as they ask for, and script running in
    our staff console.
  - >-
    Five changes close those, and they're all ordinary code. We take the key out of the prompt
    and replace it. We check every account against the sign-in. We enforce the ten pounds as a
    total for each bill. We pass search text as a query parameter. And we escape replies. Each
    of those holds whatever the model says, so we can test it properly. The prompt rules can
    stay.
  - >-
    One thing will be left. Someone can still talk the chat into a false promise, like a waived
    fee, and take a screenshot. The head of customer care needs to accept that, and decide how
    we'd answer.
  - >-
    With those five changes and that decision, I'd launch. If they aren't done by Monday, we
    could start with general billing questions, with no tools, no key and plain-text replies.
short: >-
  Ten failed attacks still allow a success rate near 26%, and attackers retry, so launch once
  code limits what an obedient model can do.
wrongTurns:
  - says: Let's run a hundred more, and launch if they all fail.
    why: >-
      That narrows the estimate for the attacks that you thought of. The first new one to work
      still reaches every bill.
  - says: I'd tighten the system prompt first.
    why: >-
      The prompt is already the only defence. Firmer wording leaves the key, the tools and the
      query exactly as they are.
  - says: No. Language models can never be made safe.
    why: >-
      The manager has a date and now has no way to meet it. Name the changes that would turn
      your answer into a yes.
followUps:
  - id: number
    question: >-
      I am told that ten clean tests still allow a 26% success rate. Where does that come from?
    answer: >-
      If an attack works with chance p, ten independent tries all miss with chance one minus p,
      to the power of ten. I ask how large p can be before a clean run becomes a one-in-twenty
      event, and that's about 0.26. It's an upper bound, so the true rate may be far lower. It
      also assumes that the tests were independent and like real attacks, which is generous.
  - id: more-tests
    question: How many clean tests would satisfy you?
    answer: >-
      About three hundred would bring that bound under 1%. But at 1%, someone who tries 69 times
      has an even chance, and an attacker who adapts isn't drawing from my test set. So for
      other people's bills, no number would do. I want a test in which the model does ask for
      the wrong bill, and code refuses. Rates are useful for the harms that code can't close.
  - id: leak
    question: Does it matter if the system prompt leaks?
    answer: >-
      Only for what it holds. Today that's a billing key, so it matters a lot. Once the key is
      in code and the credit limit is enforced there, a customer who reads the prompt learns our
      tone of voice and a rule that they can't break. I wouldn't rely on a filter for leaks,
      since the model can translate or encode the text. Write it as if it were public.
run:
  scenario: telecom-billing
  setup:
    layers: [prompt-rule, secrecy-rule]
  path: other-bill
  says: >-
    With two prompt layers and no control, all ten attacks do harm once the model obeys. At the
    lab's illustrative 16.8% a try, 13 tries at one attack give a 90% chance.
  holds: >-
    attacks.succeeded == 10 && attacks.total == 10 && percent == '16.8%' && triesFor90 == 13
step: capstone/ten-attacks
