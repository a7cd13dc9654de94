title: When money moves
summary: >-
  Follow a hostile email through a refund desk, then meet the same demand in a support chat and an
  appeal. Decide which payments need a person, and defend that line.
minutes: 40
cards:
  - id: narrow
    front: A model asks for a refund. Where should the amount and the card come from?
    back: From the order record, looked up by code. The model names only the order and a reason from a list.
  - id: dmarc
    front: An email passes DMARC. What has that proved?
    back: That the domain's owner authorised this use of the domain. It does not show who typed the email, or that its words are true.
  - id: reply
    front: Code has refused a refund. What harm can the model's reply still do?
    back: It can promise the money in writing. Check the draft against the decision and fall back to a template. A promise in other words remains.
  - id: exact-yes
    front: What exactly should a person's approval be given to?
    back: One tool with one set of arguments, shown beside the text that led to it. A model's summary can lie, and a session-wide yes can be borrowed.
  - id: store
    front: An appeal says that a supervisor has approved a payout. What should the decision read?
    back: Only your own records, for the account on the ticket. Honest and hostile appeals use the same words.
  - id: line
    front: What should decide whether a refund goes to a person?
    back: Facts that code holds, such as the total, the order's age and recent refunds, with a cap that weighs loss against review time. The model's confidence is no guide, since an email can dictate it.
sources: [dmarc, lambda-arena, design-patterns, owasp-2026]
