title: Size up the exposure
summary: >-
  Judge a system by what it reads and what it can reach. Try two rules of thumb and find their
  limits, cut the powers that a task does not need, then write the gateway.
minutes: 35
cards:
  - id: corner
    front: A model reads untrusted text and has wide reach. What are your two options?
    back: Put a control on every call and exit, or leave that corner by reading less or reaching less. Leaving is often cheaper.
  - id: trifecta
    front: What are the three legs of the lethal trifecta, and what does cutting one prevent?
    back: Private data, untrusted text and a way out. Cutting any one prevents data theft, and costs the work that needed that leg.
  - id: rule-of-two
    front: The Rule of Two allows one context at most two of which three things? What if it needs them all?
    back: Untrusted input, private data or sensitive systems, and the power to change things or send them out. With all three, it needs approval or another dependable check.
  - id: cia
    front: An assistant has no way to send anything out. Which kinds of harm can an injection still do?
    back: Harm to integrity, such as a false summary or a changed record, and to availability, such as deleted mail. The trifecta covers only theft, a harm to confidentiality.
  - id: agency
    front: In which three ways can a model have too much agency, and what cuts each?
    back: Functionality, cut by removing tools. Permission, cut by narrowing what each tool can reach. Autonomy, cut by having code wait for a person.
  - id: tiers
    front: How do you decide which calls run automatically, which are confirmed and which are reviewed?
    back: Rank them by consequence × (1 − reversibility). Low scores run, middle ones wait for the user to confirm, and the highest go to a reviewer.
sources: [trifecta, rule-of-two, owasp-2025, owasp-2026]
