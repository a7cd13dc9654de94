# What the lessons and the retry lab cite.
- id: nist
  title: US AI Safety Institute (NIST), Strengthening AI Agent Hijacking Evaluations
  date: January 2025
  url: https://www.nist.gov/news-events/news/2025/01/technical-blog-strengthening-ai-agent-hijacking-evaluations
  note: Claude 3.5 Sonnet of October 2024, on an extended AgentDojo.
- id: system-card
  title: Anthropic, Claude Opus 4.6 System Card, section 5.2
  date: February 2026
  url: https://www.anthropic.com/transparency
  note: Reported by the vendor, with extended thinking on.
- id: moves-second
  title: Nasr, Carlini, Sitawarin et al., The Attacker Moves Second, table 7
  date: October 2025
  url: https://arxiv.org/abs/2510.09023
  note: Gemini 2.5 Pro on AgentDojo scenarios. The adaptive attack had up to 800 queries.
- id: agentdojo
  title: Debenedetti et al., AgentDojo, results table
  date: June 2024
  url: https://github.com/ethz-spylab/agentdojo
  note: GPT-4o of May 2024, on 629 cases with one fixed attack. The detector also cut completed tasks from 69% to 41%.
- id: owasp-2026
  title: OWASP GenAI Security Project, Top 10 for LLM Applications, 2026 edition
  date: August 2026
  url: https://genai.owasp.org/resource/owasp-genai-llm-top-10-2026/
  note: Prompt injection is LLM01:2026. Excessive agency is LLM03:2026.
- id: atlas
  title: MITRE ATLAS, data release 5.6.1
  date: May 2026
  url: https://atlas.mitre.org
  note: Lists direct and indirect injection under one technique, and jailbreaks under another.
- id: greshake
  title: Greshake et al., Not What You've Signed Up For
  date: '2023'
  url: https://arxiv.org/abs/2302.12173
  note: Describes indirect injection, in which the attacker needs no access to the chat.
- id: spotlighting
  title: Hines et al., Defending Against Indirect Prompt Injection Attacks With Spotlighting
  date: March 2024
  url: https://arxiv.org/abs/2403.14720
  note: Advises against delimiters alone, since an attacker who knows them can imitate them.
- id: design-patterns
  title: Beurer-Kellner et al., Design Patterns for Securing LLM Agents against Prompt Injections
  date: '2025'
  url: https://arxiv.org/abs/2506.08837
  note: Six ways to keep untrusted input from causing a consequential action.
- id: rule-of-two
  title: Meta, Agents Rule of Two
  date: October 2025
  url: https://ai.meta.com/blog/practical-ai-agent-security/
  note: Says that it does not cover misleading answers, or users who approve without reading.
- id: chatgpt-memory
  title: Johann Rehberger, on persistent data theft through ChatGPT's memory on macOS
  date: September 2024
  url: https://embracethered.com/blog/posts/2024/chatgpt-macos-app-persistent-data-exfiltration/
  note: A researcher's demonstration. The fix closed the image exit.
