title: A 10-minute demo
minutes: 10
summary: For anyone new to prompt injection. Afterwards they can say why telling a model not to obey is too little, and what code can do.
prepare:
  - Go through the slides once. They need only the arrow keys.
  - 'Know the three answers: all five calls run, all five paths stay open under layers, and four calls run with the allow-list.'
blocks:
  - title: An article gives orders
    minutes: 4
    mode: present
    steps: [first-attack/attack, first-attack/layers]
    say:
      - Ana asks an airline's assistant about her booking. The model can only ask for things, such as sending an email. Each request is a call, and our code runs it.
      - The assistant also reads a baggage article that partners can edit. We have labelled it untrusted, which means that an attacker could have chosen its words.
      - This model is simulated, and always obeys. Real ones obey some of the time, so we are testing the bad day.
      - Four layers take an illustrative 30% a try down to about 7%. The article is read for every customer, so the tries keep coming.
    misconceptions:
      - belief: A better model would not fall for this.
        reply: It may fall for it less often, which is worth having. The attacker can reword and retry, so ask what happens on the occasion that it does.
  - title: Take the tool away
    minutes: 6
    mode: present
    steps: [first-attack/allow-list, first-attack/takeaways]
    say:
      - A summary needs no email, so code takes that tool away. The model still obeys, and that one call stops, however it is worded.
      - The last stage adds two controls. One allows only Ana's booking and address. The other allows only the airline's links. Four of the five attacks now stop.
      - Ana's own work still gets done. One attack is left, an email that asks her for card details. Someone has to own that risk.
    misconceptions:
      - belief: One more rule would stop the last email.
        reply: It uses the right tool, goes to the right person and has no link. A rule could catch this wording, and the attacker would write another.
    discuss:
      - question: Think of an assistant that you use. Whose words does it read, and what could it do if it obeyed them?
        listenFor: Text that a stranger can write, such as an email or a web page, paired with something that the assistant can see, send or change.
