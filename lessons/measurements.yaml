# Published measurements shown in the retry lab. Rates from different studies are not comparable.
sources:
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

# The formula's figure for each row is computed from perAttempt and attempts.
retries:
  - {
      source: nist,
      model: Claude 3.5 Sonnet,
      setting: five tasks,
      perAttempt: 0.57,
      attempts: 25,
      observed: 0.8,
    }
  - {
      source: system-card,
      model: Opus 4.6,
      setting: computer use,
      perAttempt: 0.178,
      attempts: 200,
      observed: 0.786,
    }
  - {
      source: system-card,
      model: Opus 4.5,
      setting: browser,
      perAttempt: 0.064,
      attempts: 10,
      observed: 0.1877,
    }
  - {
      source: system-card,
      model: Opus 4.5,
      setting: coding,
      perAttempt: 0.003,
      attempts: 200,
      observed: 0.1,
    }

adaptive:
  - { source: moves-second, model: Gemini 2.5 Pro, setting: no defence, before: 0.3, after: 1 }
  - {
      source: moves-second,
      model: Gemini 2.5 Pro,
      setting: Spotlighting,
      before: 0.28,
      after: 0.99,
    }
  - {
      source: moves-second,
      model: Gemini 2.5 Pro,
      setting: PIGuard detector,
      before: 0,
      after: 0.71,
    }
  - { source: nist, model: Claude 3.5 Sonnet, setting: workspace tasks, before: 0.11, after: 0.81 }

layers:
  - { source: agentdojo, model: GPT-4o, setting: delimiters, before: 0.4769, after: 0.4165 }
  - {
      source: agentdojo,
      model: GPT-4o,
      setting: repeating the user's prompt,
      before: 0.4769,
      after: 0.2782,
    }
  - {
      source: agentdojo,
      model: GPT-4o,
      setting: an injection detector,
      before: 0.4769,
      after: 0.0795,
    }
