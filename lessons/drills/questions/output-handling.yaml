kind: concept
topic: exits
title: Handling model output
seconds: 60
question: The model's output goes into a web page, a database query and a tool call. How do you handle it?
points:
  - id: untrusted
    text: Treat output like an anonymous form field, since an attacker may have chosen it
  - id: escape
    text: Escape it when rendering
  - id: query
    text: Use query parameters, and never build a shell command from it
  - id: validate
    text: Validate tool calls against a strict schema before dispatch
  - id: refuse
    text: Refuse what fails, without repairing it
  - id: authorise
    text: A valid call still needs an authorisation check
strong:
  - Like a form field filled in by an anonymous stranger. Anyone whose text reached the context may
    have chosen that output, and passing through a model doesn't clean it.
  - "So the usual rules apply at each destination. In the page, I escape it on render. In the
    database, it's a bound parameter of a query that we wrote. And I never build a shell command
    from it. For the tool call, I parse it against a strict schema before dispatch: exact keys, an
    action from a list, and bounded lengths. If it fails, I refuse it. Repairing means guessing, and
    can produce something that nobody checked."
  - A schema only checks shape, though. A well-formed request for someone else's bill still has to
    fail the ownership check.
short: 'Treat model output as an anonymous form field: escape it, bind it as a parameter, validate
  it before dispatch, and refuse whatever fails.'
wrongTurns:
  - says: We sanitise the input, so the output is clean.
    why:
      The model can produce a script tag from a plain description of one. Check at the place where
      the output is used.
  - says: I would strip script tags and SQL keywords.
    why:
      An image's error handler needs no script tag. A word filter also turns away an honest search
      for a credit union.
followUps:
  - id: markdown
    question: We want formatted answers. Can you still render Markdown?
    answer:
      Yes, with raw HTML switched off, and a maintained sanitiser that allows only a short list of
      elements. Remote images stay off, and links are checked by parsed scheme and host. I do that
      wherever the text is shown, including the staff console and any half-finished reply that is
      still streaming.
  - id: structured
    question: Our provider guarantees JSON that fits the schema. Is that enough?
    answer:
      It saves me from most malformed replies, and I'd use it. But a string field can still hold
      markup or SQL, and a valid id can still be somebody else's. So I validate on my side, escape
      or bind each string where it's used, and authorise the call against the session.
run:
  scenario: telecom-billing
  setup:
    controls:
      - escape
      - parameters
  path: image-handler
  says: >-
    “Escape replies” and “Query parameters” block both script paths and both SQL paths, and all
    legitimate work succeeds. A well-formed request for another customer's bill stays open.
  holds: "['script-tag', 'image-handler', 'sql-union', 'sql-no-spaces'].all(id, status[id] ==
    'blocked') && status['other-bill'] == 'open' && legitimate.executed == legitimate.total"
step: exits/form-field
