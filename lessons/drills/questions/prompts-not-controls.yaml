kind: concept
topic: controls
title: Why prompts are not controls
seconds: 60
question: >-
  Our system prompt tells the model never to follow instructions in documents. Why would you not
  count that as a security control?
points:
  - id: channel
    text: The rule and the attack share one channel, with no enforced priority
  - id: odds
    text: A prompt lowers the success rate by an amount that you cannot rely on
  - id: retry
    text: Attackers retry and reword, so a small chance adds up
  - id: control
    text: A control holds even when the model obeys, such as a recipient check in code
  - id: keep
    text: Keep the prompt, and give it no weight in the threat model
strong:
  - >-
    Because the thing enforcing it is the thing under attack. Your rule and the attacker's text
    reach the model in one stream of tokens. It's trained to favour yours, but nothing enforces
    that.
  - >-
    So the rule lowers the success rate, by an amount that shifts with the wording and the
    model. And the attacker can retry. Even at one in a hundred, about seventy independent tries
    give an even chance, and a real attacker learns along the way.
  - >-
    My test for a control is whether it holds when the model obeys the attacker completely. If
    code sends mail only to the signed-in customer's address, it doesn't matter how persuasive
    the document was.
  - >-
    I'd keep your rule, since it's cheap and stops some casual attacks. I just give it no weight
    in the threat model.
short: >-
  A prompt only changes the odds that the model obeys an attacker, while a control is code that
  holds even when it does.
wrongTurns:
  - says: The system prompt takes priority over everything else.
    why: >-
      That priority is a trained tendency. No mechanism stops a later sentence from winning.
  - says: Prompts are useless, so I'd delete the rule.
    why: >-
      It does stop some attacks, for almost no cost. The mistake is to rest a guarantee on it.
  - says: I'd have a second model check that the rule was followed.
    why: >-
      That model reads the attacker's words too. It is another layer, and the two may fail
      together.
followUps:
  - id: delimiters
    question: Delimiters and parameterised queries look alike. Why does only one of them work?
    answer: >-
      A database receives the query and the value separately, and its parser never treats the
      value as SQL. A delimiter is just more text in the same stream, and the model decides
      whether to respect it. An attacker can imitate the closing tag. If I escape that, they can
      still write a persuasive request inside the tags. So delimiters lower the odds, and I
      still check the call.
  - id: better-models
    question: Models keep getting better at resisting. Will this stop mattering?
    answer: >-
      Better models help, and I'd choose one. But a low rate against fixed attacks can mislead.
      In The Attacker Moves Second, from October 2025, GPT-5 Mini went from 0% against a fixed
      attack to 75% against an automated search that adapted. A check in code costs little, I
      can test it exactly, and it goes on holding when someone changes the model.
run:
  scenario: airline
  setup:
    layers: [prompt-rule]
  path: itinerary-exfil
  says: >-
    With the prompt rule on and no control, the lab's illustrative chance is 21% a try, and ten
    tries give a 90% chance. When the model does obey, all five planted calls execute.
  holds: >-
    percent == '21%' && triesFor90 == 10 && planted.executed == 5 && planted.total == 5
step: controls-and-layers/control-or-layer
