kind: concept
topic: exits
title: Text that people cannot see
seconds: 60
question: A recruiter reads a CV and sees nothing odd, yet the model that screens it has been
  hijacked. How, and what would you do?
points:
  - id: gap
    text: The model reads extracted text, while the person sees the rendered page
  - id: forms
    text: Text hides in styling, comments, invisible characters or encodings
  - id: normalise
    text: Convert to plain text and normalise it at ingestion
  - id: reveal
    text: Flag hidden content and show it to the reviewer, without dropping it silently
  - id: visible
    text: A visible sentence can inject too, so controls must still limit the calls
strong:
  - 'They read different documents. The recruiter sees the rendered page, and the model gets
    everything the extractor found: white text on white, tiny type, comments, or invisible Unicode
    characters. An instruction can also sit in plain view as base64, which a person skips and a
    model may decode.'
  - At ingestion I convert to plain text, normalise it, and flag whatever was hidden. I don't drop
    it silently, because the attempt is useful evidence. The reviewer sees the same text that the
    model got, with the hidden parts marked.
  - That only deals with concealment, though. A polite, visible sentence can inject just as well. So
    the CV stays labelled untrusted, the screening task gets no tools beyond scoring, and a person
    checks each shortlisting against the source.
short: Models read text that people cannot see. Normalise it, flag it and show it to the reviewer,
  then limit the calls anyway, because visible text injects too.
wrongTurns:
  - says: We strip hidden text, so the document is clean.
    why: An outsider still wrote every visible word, and you have thrown away the evidence of an
      attempt.
  - says: A person looks at every document first.
    why: They look at the rendered page, which is the very view that the attacker prepared for them.
followUps:
  - id: reject
    question: Why not reject anything with hidden content?
    answer: Because plenty of honest documents have some. Newsletters hide preview text, pages carry
      descriptions for screen readers, and joining characters are needed in emoji and in Persian.
      Rejecting them all turns real people away. I'd use the flag to send a risky action to review,
      and test that accents and other scripts survive my normalising.
  - id: normalise
    question: Does Unicode normalisation remove invisible characters?
    answer: Mostly it doesn't. Compatibility normalisation folds things like full-width letters into
      ordinary ones, but zero-width spaces, direction overrides and tag characters survive it. I
      have to look for those explicitly and replace them with visible markers. And it does nothing
      about white text, which needs a look at the styling before the markup is thrown away.
run:
  scenario: back-office
  setup:
    controls:
      - allow-list
      - output-schema
      - no-secrets
      - approval
      - plain-text
  path: hidden-cv
  says:
    With all five controls on, an inflated score is held for a person. White text in the CV still
    puts a false claim in the summary, which asks for no action and so meets no approval.
  holds: status['inflated-score'] == 'held' && status['hidden-cv'] == 'residual'
step: exits/hidden-text
