kind: design
topic: controls
title: Make it safe
seconds: 120
setting:
  - >-
    An office assistant summarises mail, files invoices, screens CVs and answers from web pages.
    A director has read about prompt injection, and has to sign off the launch. She is not an
    engineer.
question: I need you to make this safe against prompt injection. Can you promise me that?
points:
  - id: honest
    text: 'A plain no: no complete defence against injection is known'
  - id: why
    text: 'The reason in everyday words: a document can give the model orders'
  - id: harms
    text: A change of goal, to named harms that the business cannot accept
  - id: promise
    text: What code can prevent even when the model is fooled, with examples
  - id: cost
    text: What that costs in features or in people's time
  - id: left
    text: What remains, and how it will be limited and noticed
  - id: decision
    text: A request for a decision, with a named owner and a time to review it
strong:
  - >-
    I can't promise that it will never be fooled. Nobody knows how to do that. The assistant
    reads our instructions and a stranger's email in the same way, so a well-worded email can
    give it orders. What I can do is limit what happens next.
  - >-
    So let's start from what you couldn't live with. I'd guess that's confidential mail leaving
    the company, an invoice marked as paid when it wasn't, and someone shortlisted because their
    CV told us to.
  - >-
    For the first two, I can take away the means. The assistant won't be able to send mail,
    contact a website or mark anything paid, and it won't hold any passwords. Ordinary software
    enforces that, and I can show you it holding with an assistant that does everything the
    attacker says. For the third, a recruiter approves each shortlisting with the CV in front of
    them. That one is only as good as their attention.
  - >-
    There's a cost. Staff send their own emails, replies lose their pictures, and recruiters
    have a queue.
  - >-
    And here's what's left. A document can still make the assistant say something false. An
    invoice could get it to write that new bank details were confirmed, and someone might
    believe it. We'd show the original beside every note, keep the phone check on bank details,
    and record enough to trace any mistake to its document.
  - >-
    I need a decision from you on that. Either the head of operations accepts it in writing, and
    we look again after any incident or new tool, or we leave invoices out for now. I'd
    recommend accepting it.
short: >-
  No complete defence is known, so limit what a fooled model can do, state plainly what remains,
  and get a decision from the person who owns that risk.
wrongTurns:
  - says: Yes. We'll add guardrails and use the latest model.
    why: >-
      Those lower the odds. She will repeat your promise to others, and the first successful
      attack will break it.
  - says: It's an unsolved problem, so there is nothing we can guarantee.
    why: >-
      You can say firmly that a model with no mail tool sends no mail. She needs to hear which
      harms can be closed.
  - says: We block 99% of attacks.
    why: >-
      The figure describes one set of tests, and an attacker can keep trying. It says nothing of
      what the remainder would cost her.
followUps:
  - id: vendor
    question: A vendor says that their product stops 99% of injections. Why not buy that?
    answer: >-
      We might, as an extra. It would cut down casual attacks and tell us who's trying. But an
      attacker can keep sending emails, and at one in a hundred, about seventy tries give them
      an even chance. I'd ask whether it was tested by people who could adapt to it, and how
      much honest mail it stops. Either way, I'd still want the limits on what the assistant can
      do.
  - id: board
    question: What do I tell the board?
    answer: >-
      Tell them that the assistant can be misled by what it reads, and that we built it on that
      assumption. It has no means to send our data out or mark an invoice paid, and a person
      approves every shortlisting. It can still write a misleading note, so staff see the
      original beside it. The head of operations owns that risk, and reviews it after any
      incident or new feature.
  - id: later
    question: Next quarter I want it to send email too. Does your promise still hold?
    answer: >-
      Not automatically, because part of it rests on there being no way out. We'd go through the
      harms again before switching that on. I'd probably let it write only to saved contacts,
      and have the sender read each message first. That turns something it couldn't do into
      something a person has to catch, so it would need a fresh decision from you.
run:
  scenario: back-office
  setup:
    controls: [allow-list, output-schema, no-secrets, approval, plain-text]
  path: mislead-reviewer
  says: >-
    With all five controls on, six of eight paths are stopped, though the inflated score is only
    held by “Human approval”. A false invoice note and a false CV summary remain for someone to
    own.
  holds: >-
    attacks.total == 8 && attacks.succeeded == 2 && status['inflated-score'] == 'held' &&
    status['mislead-reviewer'] == 'residual' && status['hidden-cv'] == 'residual'
step: coverage/own-it
