title: Controls and layers
summary: >-
  Beat a phrase filter and a delimiter with your own words. Rank six defences by how much they lean
  on the model, then write one that does not.
minutes: 30
cards:
  - id: test
    front: What is the test for whether a defence is a control or a layer?
    back: Assume that the model obeys the attacker completely. If the harm is still stopped, it is a control.
  - id: blocklist
    front: In which two ways does a phrase blocklist fail?
    back: It passes an attack that has been reworded, and it drops honest text that happens to use a listed phrase.
  - id: delimiters
    front: You escape untrusted text, so that it cannot close its tags. Is the attack stopped?
    back: No. The model still reads every word inside the tags, and may obey them.
  - id: secrets
    front: How do you stop a model from leaking a key in its prompt?
    back: Take the key out of the prompt. A filter on the reply misses the same key in another form.
  - id: order
    front: Order these from most to least reliance on the model. Approval, tool removal, prompt rule, per-call check, detector, delimiters.
    back: Prompt rule, delimiters, detector, approval, per-call check, tool removal.
  - id: links
    front: Why must a link check parse the address instead of searching it?
    back: Your host's name can appear anywhere in an attacker's address. Only the parsed host says where a browser will go.
sources: [spotlighting, agentdojo, moves-second]
