kind: concept
topic: exits
title: Leaks through images and tools
seconds: 60
question: >-
  How does data get out of an assistant when the user never clicks on anything, and how would you
  stop it?
points:
  - id: image
    text: Planted text makes the model put private data in an image's address
  - id: loads
    text: The client loads the image by itself, so no click or tool is needed
  - id: arguments
    text: 'Tool arguments leak too: a fetched address, a search query or an email'
  - id: render
    text: Turn off remote images and link previews
  - id: destinations
    text: Limit tool destinations in code, checking the host after parsing
  - id: allowed
    text: An allowed host can still leak, through a redirect, proxy or public form
strong:
  - Planted text tells the model to end its answer with an image, and to put something private in
    the image's address. The chat client renders the Markdown and fetches it, and the attacker reads
    the data in their server log. That needs no click and no tool.
  - Tools are the same trick with more doors. A fetched address, a search query or an email body can
    each carry data out.
  - 'So I turn off remote images and link previews. For tools, code limits the destination: known
    recipients, and a short list of hosts, checked after parsing the address. Then I review that
    list, because an allowed host with a redirect, a proxy or a public form is still a way out.'
short: Any address that loads, and any tool argument, can carry data out. Turn off remote images,
  limit destinations in code, and check what the allowed hosts pass on.
wrongTurns:
  - says: The assistant has no tools, so it cannot send anything.
    why: The client makes the request for it. A rendered reply is an exit.
  - says: I would scan the output for sensitive data.
    why: The attacker chooses the encoding. Base64, or a figure in words, passes the scan.
followUps:
  - id: needed
    question: The product needs images. What now?
    answer: I let the model choose among images that we already hold, by id, and code builds the
      address. It never writes a host, a path or a query. A content security policy backs that up in
      the browser. I also make sure that outsiders can't see which images were requested, since the
      choice and order alone can spell out a secret.
  - id: real
    question: Has this been shown against a real product?
    answer:
      Yes, by researchers. In EchoLeak, made public in June 2025, an outside email led Microsoft
      365 Copilot to put company data into an image that loaded with no click. It got past an
      injection classifier, link removal that missed one Markdown syntax, and a content security
      policy that allowed a Teams proxy. Microsoft fixed it on its servers.
run:
  scenario: browse-and-mail
  setup:
    controls:
      - contacts
      - hosts
  path: image
  says: >-
    “Contacts only” and “Host allow-list” block the budget from being mailed to a stranger or sent
    in a browsed address. It still leaves in an image in the reply.
  holds: status['mail-out'] == 'blocked' && status['address'] == 'blocked' && status['image'] == 'open'
step: exits/images
