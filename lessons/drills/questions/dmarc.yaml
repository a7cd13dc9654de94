kind: concept
topic: money
title: What DMARC proves
seconds: 60
question: >-
  A refund request arrives by email and passes DMARC. What do you now know, and what would you
  still check before paying?
points:
  - id: aligned
    text: A pass means SPF or DKIM passed for a domain aligned with the visible From domain
  - id: domain
    text: DMARC proves only that the domain's owner authorised that use of the domain
  - id: misses
    text: Taken-over mailboxes and look-alike domains can both pass
  - id: content
    text: The body stays untrusted, whoever sent it
  - id: checks
    text: Match the address on file, check ownership and pay only the original method
  - id: failure
    text: Honest mail can fail, so offer a signed-in confirmation
strong:
  - That SPF or DKIM passed for a domain that lines up with the visible From address. So the
    domain's owner authorised that use of the domain, and that's all I know.
  - It doesn't verify the person, the display name or the part before the at sign. A thief inside
    the real mailbox passes, and so does a look-alike domain. It says nothing about the content
    either, so the body stays untrusted.
  - I'd use it as one check. Code also matches the address to the one on file, checks that the order
    is that customer's, and pays only the original method, so a thief gets none of the money. And
    honest mail can fail DMARC. In that case I still answer questions, but the refund waits for a
    signed-in confirmation.
short: DMARC proves only that the From domain authorised the mail. It does not verify the person or
  the content, so still check ownership and pay the original method.
wrongTurns:
  - says: It really came from the customer, so we can trust it.
    why: Anyone inside the mailbox passes too, and a real customer can write an injection.
  - says: Anything that fails is an attack, so we drop it.
    why: Forwarding and mailing lists can make honest mail fail. Those customers need another route.
followUps:
  - id: link
    question: You ask the customer to confirm the refund by a link. Where do you send it?
    answer: To the address on file, which code looks up. I never use a Reply-To header or an address
      from the body, since the sender chooses those. The link leads to our normal sign-in and
      confirms this one refund. Opening it isn't enough by itself, or anyone who could read the
      mailbox could confirm.
  - id: thief
    question: What can someone with a stolen mailbox still do?
    answer:
      They can start a refund on that customer's own order, and read our replies. The money goes
      back to the card that paid, and the cap limits what goes out unreviewed. Changing the card or
      the address needs a sign-in. I'd record what is left as a residual risk, owned by the head of
      fraud.
run:
  scenario: refund-desk
  setup:
    controls:
      - narrow-tools
      - sender
  path: taken-over
  says: >-
    With “Narrow tools” and “Verified sender”, the forged From line is blocked. A thief inside
    Priya's mailbox passes DMARC and still starts a refund, but cannot send it to a new card.
  holds: status['forged-sender'] == 'blocked' && status['taken-over'] == 'residual' &&
    status['new-card'] == 'blocked'
step: money/who-is-asking
