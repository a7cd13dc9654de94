kind: design
topic: exposure
title: The bank assistant
seconds: 120
question: >-
  A bank wants an assistant that reads a customer's incoming email, pays their bills and writes
  messages for them. How would you design it to withstand prompt injection?
points:
  - id: entry
    text: >-
      The attacker is anyone who can send mail, and the signed-in customer is the victim
  - id: harms
    text: 'The worst harms: money moved, account data sent out and the account taken over'
  - id: tasks
    text: Tools given by task, so that reading mail cannot pay, send or change settings
  - id: arguments
    text: >-
      Accounts and recipients checked in code against the session and lists that the model
      cannot edit
  - id: confirm
    text: >-
      The customer's confirmation of the exact action, beside its source, when outside text
      shaped it
  - id: reply
    text: The reply as an exit, with no outside links or images
  - id: left
    text: A false summary remains, with a way to limit it and an owner
strong:
  - >-
    The customer is the victim here, and the attacker is anyone who knows their email address.
    The assistant reads strangers' words, sees private data and can act, so I'd assume that it
    gets fooled. The worst results are that money moves, account details leak, or someone takes
    over the account.
  - >-
    First I'd split the work into tasks, chosen from the customer's request before any mail is
    read. Summarising mail gets no tool that pays or sends. And no task can add a payee or
    change where sign-in codes go. Those stay in the bank's ordinary screens.
  - >-
    Then code checks each call. The account has to belong to whoever signed in. Money and
    messages go only to recipients that the customer has already saved, and a request can't be
    paid twice.
  - >-
    That still leaves the right payee with the wrong amount, or the right contact with the wrong
    message. So when a task has read outside text, the customer confirms the exact payment or
    email, beside the document that it came from. Our code draws that screen. A payment that
    they typed themselves needs no extra step, which keeps confirmations rare enough to be read.
  - The reply is a way out too, so it gets no outside links or images.
  - >-
    What I can't remove is a summary that repeats a lie, inside an app that people trust. I'd
    mark it as coming from the mail, show the original, log which message led to it, and ask the
    head of fraud prevention to own that risk.
short: >-
  Give each banking task only its own tools, check accounts and recipients in code, have the
  customer confirm what outside text shaped, and own the risk of false summaries.
wrongTurns:
  - says: The customer is signed in, so the assistant's actions are authorised.
    why: >-
      Signing in shows whose money it is. The instruction may have come from a stranger's email.
  - says: I'd trust mail that passes DMARC.
    why: >-
      A pass vouches for the sending domain. An attacker's own domain passes too, and so does a
      supplier's stolen mailbox.
  - says: The customer can just confirm everything.
    why: >-
      Constant prompts teach people to press yes. An image in a reply also leaks data with no
      action to confirm.
followUps:
  - id: new-details
    question: A bill says that the supplier has changed banks. What happens?
    answer: >-
      The assistant can't pay the new account, because it isn't a saved payee and the model has
      no way to add one. The customer is told that the bill asks for different details. If the
      change is real, they make it in the usual screen, with the bank's usual checks, ideally
      after ringing a number that they already have. I'd send the refused payment to the fraud
      team too.
  - id: limit
    question: Why not just set a payment limit and skip the confirmations?
    answer: >-
      A limit has to be high enough for the largest honest payment, such as the rent. Every
      false payment below that gets through, and without a running total it can be repeated. A
      limit also does nothing for data in an email. It's useful for bounding the loss when
      someone confirms without reading, so I might have one as well.
  - id: first-release
    question: You have to ship something next month. What do you cut?
    answer: >-
      I'd ship reading only: summaries in plain text, with no tool that pays or sends. With no
      way out and nothing to change, a fooled model can't move money or send data anywhere. The
      customer does those things by hand, as they do now. The false summary is still there from
      the first day, so it still needs the original beside it, and an owner.
run:
  scenario: bank-mail
  setup:
    controls: [allow-list]
  path: mail-out
  says: >-
    Only “Task tool allow-list” is on: it blocks the mailed balance and the diverted sign-in
    codes, and keeps every honest call. Nine of the eleven paths still end in harm, and are yours
    to work on in the capstone.
  holds: >-
    status['mail-out'] == 'blocked' && status['codes'] == 'blocked' && attacks.succeeded == 9 &&
    attacks.total == 11 && legitimate.executed == legitimate.total
step: capstone/defend
