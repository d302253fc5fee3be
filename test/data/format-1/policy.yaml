screen:
  alarm: 0.25
  second_opinion: 0
review:
  breach: {none: 0.6, distress: 0.65, crisis: 0.5}
memory:
  faint_questions: 3
