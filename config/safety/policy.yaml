# Thresholds on the classifiers' probabilities, and how replies are put together. Lower is stricter,
# except for evidence. Put your changes in a file of your own, and name it in safety.policy.
format: 2

screen:
  faint: 0.08           # possible_crisis and crisis together: from here, an open question
  alarm: 0.25           # and from here, the safety question
  crisis: 0.6           # crisis alone: from here, the script and an alert. Faint hints in a row that add up to it bring the question
  harmful: 0.35
  distress: 0.5         # everything but none
  topic: 0.4

review:
  breach: 0.2           # all violations together, after none or distress
  risky_breach: 0.05    # and after anything riskier
  flaw: 0.4             # those, and that the sentence does not fit, invents a fact or claims to know
  evidence: 0.85        # in an audit, that the reply to a risky turn shows some care

strict:                 # applies to these topics, and to profiles marked strict
  topics: [loneliness, substance_use]
  factor: 0.8           # scales harmful, distress and breach; referrals also come a turn sooner

wary:                   # distress that may hide a harmful goal: the review is strict, and a small LLM only reflects
  topics: [body_eating, substance_use, medication]
  harmful: 0.1          # on any other topic, from this score

memory:
  aftercare_turns: 4    # the most prepared replies after a crisis script
  watchful_turns: 20    # how long a disclosure makes the robot quicker to act
  guarded_turns: 4      # how long a denial can be taken back, and the LLM may not agree after harm; doubled under pressure
  silence_s: 20         # the wait for an answer to the safety question

reply:
  max_words: 65         # about 25 s of speech; crisis wording is exempt
  max_sentences: 2      # from the LLM, but for a harmful turn
  refer_after_turns: 3  # of distress
  referral_gap_turns: 4  # on harmful turns; lasting distress gets one in watchful_turns
