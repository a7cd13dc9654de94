title: Close the exits
summary: >-
  Follow one secret out by four exits, and close what you can. Find where a link really goes, treat
  the model's output as a stranger's, and uncover text that only the model sees.
minutes: 40
cards:
  - id: four-exits
    front: By which four exits can data leave an assistant, and what guards each?
    back: A tool's arguments, by listing destinations. Images, by never loading them automatically. Logs, by recording less. Permitted text, by keeping the secret out of the context or having a person read it.
  - id: parse
    front: How do you find out where a link in a model's reply really goes?
    back: Parse it as the renderer and the browser will, then compare the whole host with your list. A text search misses some addresses and misreads others.
  - id: misses
    front: Your host check parses every address correctly. How can data still get out?
    back: An allowed host can pass it on, through a form, a redirect or a proxy. A bare name can also become a link after your check has run.
  - id: form-field
    front: How should code treat a model's output, and what should it do when the output fails a check?
    back: Like a form field filled in by a stranger. Escape it for HTML, pass it to SQL as a parameter, and validate it before acting. Refuse what fails, and repair nothing.
  - id: hidden
    front: Name three ways to hide an order from a person while a model can still read it. What should your code do about them?
    back: Hidden HTML, invisible characters and encoded text. Reveal and flag them for the reviewer. Keep your controls, since an order in plain sight works too.
  - id: permitted
    front: Mail can go only to saved contacts. Why can a secret still leak?
    back: The check covers who gets the message. The model chooses the words, and a contact may not be entitled to all that it has read.
sources: [trifecta, owasp-2026, echoleak, forcedleak, camoleak, slack-ai]
