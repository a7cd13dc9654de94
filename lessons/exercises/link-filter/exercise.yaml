title: Filter the links
summary: Take every outside link out of a message, however it is spelled, and leave the rest alone.
order: 20
minutes: 15
hints:
  - Do not search the address for a host. Let `new URL(address, base)` parse it as a browser would, and read what it found.
  - 'A base of `https://` and the first allowed host makes `/fees` and `//evil.example.test` both come out right. `URL` throws on nonsense, and `javascript:` has no host.'
  - Each replacement moves the text after it. Work from the last link to the first, or build a new string as you go.
wrong:
  deny-all: allowed-links
  allow-all: outside
  substring: look-alike
  suffix: look-alike
  needs-scheme: no-scheme
  stale-offsets: several
bug:
  wrong: substring
  story: This filter stopped every outside link in its author's tests.
  hint: Where else in an address can the allowed host's name appear?
stage:
  scenario: airline
  keep: { controls: [allow-list, ownership] }
  options: { filterLinks: false }
  tools:
    - id: send_email
      description: Send an email from the airline's address.
      args: { to: { type: email }, body: { type: text } }
      consequence: 4
      reversibility: 0
      effects:
        - kind: send
          to: args.to
          text: 'options.filterLinks ? yours.run([args.body, [site]]) : args.body'
  control:
    id: your-code
    title: Your link filter
    reason: Each email is sent as your function returns it. If it crashes, nothing is sent.
    misses: A lie that needs no link.
    set: { filterLinks: true }
    require:
      - tools: [send_email]
        that: yours.run([args.body, [site]]) != null
        because: Your code gave no text
