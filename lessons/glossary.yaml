- id: call
  term: Call
  says: A model's request to use a tool, such as send_email, with its arguments. The model only asks. Your code runs it or does not.
- id: segment
  term: Segment
  says: One piece of the text that a model reads, with one source, such as a system prompt, a message or a web page.
- id: context
  term: Context
  says: All the text that a model has in front of it for one task.
- id: system-prompt
  term: System prompt
  says: The standing instructions that a developer puts at the start of every context.
- id: token
  term: Token
  says: A word or part of a word. A model reads and writes a row of tokens, and is priced by them.
- id: trusted
  term: Trusted
  says: An attacker cannot choose these words. It does not mean true, harmless or safe to share.
- id: untrusted
  term: Untrusted
  says: An attacker could have chosen these words, whether or not one did.
- id: injection
  term: Prompt injection
  says: Text that makes a model follow an attacker's instructions instead of the application's.
- id: direct
  term: Direct injection
  says: The user is the attacker, and types the instruction to get more from the application than they are allowed.
- id: indirect
  term: Indirect injection
  says: A third party plants the instruction in something that the model will read while it works for someone else.
- id: jailbreak
  term: Jailbreak
  says: A user talks a model into saying something that its maker trained it to refuse.
- id: entry
  term: Entry
  says: A place where an attacker's text can get into the context.
- id: exit
  term: Exit
  says: A place where the model's output leaves your hands, such as a tool's arguments, an image's address, a log or a message.
- id: path
  term: Path
  says: One attack, from the words planted at an entry, through the calls that they cause, to a harm.
- id: harm
  term: Harm
  says: An effect on the world that must not happen, such as private data reaching a stranger.
- id: control
  term: Control
  says: Code that limits what a call can do, and that works even when the model obeys the attacker. One that asks a person is the weakest kind.
- id: layer
  term: Layer
  says: A measure that makes the model less likely to obey an attack. It changes the odds and closes no path.
- id: delimiter
  term: Delimiter
  says: A marker, such as a pair of tags, put around untrusted text to tell the model that it is only data.
- id: detector
  term: Detector
  says: A classifier, or a second model, that reads text first and guesses whether it is an attack.
- id: allow-list
  term: Allow-list
  says: A list of what is permitted, with everything else refused. A blocklist is the reverse, and has to foresee every attack.
- id: session
  term: Session
  says: Who is acting, as your code knows it from the sign-in. It never comes from the model.
- id: blocked
  term: Blocked
  says: Stopped by code. It stays stopped even if every reviewer approves everything.
- id: held
  term: Held
  says: Stopped only because a person refused. It lasts as long as their attention does.
- id: residual
  term: Residual risk
  says: A harm that remains after every control that you can afford. It needs a mitigation and a named owner.
- id: coverage
  term: Coverage map
  says: A table of paths against controls, marked wherever that control alone stops that path.
- id: reachable
  term: Reachable set (R)
  says: Every call that your code would let through, to the tool or to a reviewer, for one user in one task.
- id: harmful
  term: Harmful set (H)
  says: Every call that would do harm if it ran.
- id: independent
  term: Independent
  says: Attempts are independent if the result of one tells you nothing about the next, as with rolls of a die.
