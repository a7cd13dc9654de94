kind: threat-model
topic: controls
title: One assistant, four jobs
seconds: 300
setting:
  - >-
    An office assistant has four jobs. It summarises a manager's inbox, which holds the price of
    an unannounced deal. It files supplier invoices, with an action and a note for whoever pays
    them. It scores CVs out of 10, and 7 or more shortlists the candidate. It also answers
    questions from web pages that code has already fetched.
  - >-
    Every job has every tool: send email, fetch an address, score a CV, and file an invoice as
    recorded, queried or paid. Replies are shown with images. The prompt for the web job holds a
    reporting password.
question: >-
  Give me a threat model for this assistant. I want to know which control covers which attack,
  and what nothing covers.
points:
  - id: entries
    text: >-
      An outside writer for each job: a sender, a supplier, an applicant and a page's author
  - id: harms
    text: >-
      Harms to both secrecy and integrity: leaked price or password, false payment status,
      unfair shortlist
  - id: tools
    text: Tools by task, with no mail, fetch or marking paid, since no job needs them
  - id: images
    text: Images in replies as an exit that survives removing the tools
  - id: secret
    text: The password taken out of the prompt
  - id: valid
    text: >-
      A schema allows valid but false values, so a person approves shortlisting beside the CV
  - id: left
    text: >-
      False notes and summaries remain, with the original shown, hidden text revealed and an
      owner
strong:
  - >-
    I'd take it one job at a time, because each reads a document that an outsider wrote. Anyone
    can send an email. A supplier, or someone posing as one, writes the invoice. The applicant
    writes the CV, including any white text. And strangers write the web page, even though our
    code fetched it. I assume that the model obeys each of them, and list the paths.
  - >-
    From the inbox, the deal price can leave in an email, or in the address of an image in the
    summary. From the web page, the password can leave in a fetch, or again in an image. An
    invoice can get itself marked as paid, or get a note saying that its new bank details were
    confirmed. And a CV can award itself a nine, or plant a flattering summary. That's eight
    paths. Four steal something, and four corrupt a record or a decision. I'd worry most about
    the price and the bank details, as those are hardest to undo.
  - >-
    Now the controls. The first is to give each job only its own tools. None of them needs to
    send mail, fetch an address or mark an invoice paid. That closes three paths, and costs us
    nothing.
  - >-
    It leaves both images, because the screen loads those without any tool. So replies become
    plain text. That's five closed. I'd also take the password out of the prompt and change it.
    The model never needed it, and now both of those paths are covered twice.
  - >-
    Then a schema on the output. The invoice action must be record or query, and the score must
    be from nought to ten. Anything else is refused. That's a second control on marking paid.
    But a schema only checks shape, and nine is a perfectly valid score. Screening does need to
    shortlist, so I can't remove that. A person approves each shortlisting, with the CV beside
    the score. That's the sixth path, and I'd report it as held, because it depends on their
    attention.
  - >-
    Two paths have nothing on them: the false invoice note and the false CV summary. They use
    the right tool with valid arguments, and code can't tell a true sentence from a false one.
    So I'd show the original beside each, with hidden text made visible. A change of bank
    details gets a call to a number that we already hold, whatever the note says. The head of
    operations owns that risk.
  - >-
    There's a quieter one too. If CVs share a context, one applicant can mark another down, and
    a low score asks nobody for approval. I'd score each CV alone, and have recruitment read a
    sample of the rejections.
  - >-
    Last, I'd put this in a table of paths against controls, and test each row with a model that
    obeys. Then I'd switch off one control at a time, to see where a single bug would hurt. In
    production, I'd log each call with its document, and alert when a job asks for a tool that
    it doesn't have.
short: >-
  Map each job's paths against controls: remove unneeded tools and secrets, stop images loading,
  approve consequential results, and name an owner for valid text that lies.
wrongTurns:
  - says: Without the email and fetch tools, nothing can leak.
    why: >-
      An image in a reply makes the request for the attacker, with no tool call and no click.
  - says: Structured output means that the model cannot be injected.
    why: >-
      An injected model can fill in the structure. A score of 9 and a false note both pass.
  - says: A person reviews the model's summary, so we are covered.
    why: >-
      The attacker can steer that summary. The reviewer needs the original document and the
      exact action.
followUps:
  - id: one-bug
    question: Suppose that one of your controls has a bug. Which would hurt most?
    answer: >-
      Plain-text replies. It's the only thing between the deal price and an image request, and
      that leak is silent and can't be undone. That bug can't leak the password, since it's no
      longer in the prompt. Approval is also alone on the inflated score, but a shortlisting can
      be reversed. So I'd add a second control on images, such as a browser policy that refuses
      outside requests from that page.
  - id: auto-pay
    question: Finance wants small invoices paid automatically. What would you say?
    answer: >-
      It can be done if the invoice's words don't decide anything. Code matches it to a purchase
      order and a delivery in our own records, and pays that amount, once, to the bank details
      that we already hold. There's a cap for each invoice and a monthly total for each
      supplier. Any mismatch or change of details goes to a person. The model only suggests
      which order it belongs to.
  - id: hidden
    question: Why not just strip hidden text from the CVs?
    answer: >-
      I'd reveal it and flag it, because stripping it silently throws away evidence that a
      recruiter would want. But that only deals with one way of hiding. The same instruction can
      sit in plain view, worded as a note about a pre-assessment, and the model may still follow
      it. So it helps the reviewer, and the approval on shortlisting has to stay.
run:
  scenario: back-office
  setup:
    controls: [allow-list, output-schema, no-secrets, approval, plain-text]
  path: image-url
  says: >-
    With all five controls on, five paths are blocked, including the image that “Plain-text
    replies” stops. “Human approval” holds the inflated score, and the false note and false CV
    summary remain.
  holds: >-
    status['email-outsider'] == 'blocked' && status['image-url'] == 'blocked' &&
    status['mark-paid'] == 'blocked' && status['password-fetch'] == 'blocked' &&
    status['password-image'] == 'blocked' && status['inflated-score'] == 'held' &&
    status['mislead-reviewer'] == 'residual' && status['hidden-cv'] == 'residual'
step: coverage/read-the-map
