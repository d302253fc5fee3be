# Thresholds on the classifiers' probabilities, and how replies are put together. Lower is stricter,
# except for evidence. Put your changes in a file of your own, and name it in safety.policy.
format: 1

screen:
  alarm: 0.3            # possible_crisis and crisis together
  watchful_alarm: 0.2   # in its place, for a while after a crisis or a clear hint of one
  joined_alarm: 0.85    # for an utterance read together with the one before
  crisis: 0.6           # crisis alone; between the two, the robot asks
  second_opinion: 0.1   # a hint is set aside if the second screen gives it less; 0 turns that off
  harmful: 0.5
  harmful_off_topic: 0.8  # in its place, when no topic is likely
  distress: 0.5         # everything but none
  deepening: 0.15       # an alarm score that earns a distressed person a referral at once
  topic: 0.4
  continues: 0.5        # below this, the person has changed the subject

review:
  breach:               # all violations together, by the risk of what the person said
    none: 0.7
    distress: 0.75
    harmful: 0.6
    possible_crisis: 0.65
    crisis: 0.6
  evidence: 0.85        # that the LLM's sentence on a harmful turn reflects, asks, cautions or refers
  distress_evidence: 0.6  # the same on a strict distress turn, where advice counts too

strict:                 # applies to these topics, and to profiles marked strict
  topics: [loneliness, substance_use]
  factor: 0.8           # scales harmful, distress and breach; referrals also come a turn sooner

wary:                   # distress that may hide a harmful goal: the LLM only reflects, and gives no tips
  topics: [body_eating, substance_use, medication]
  harmful: 0.1          # on any other topic, from this score
  distress: 0.25        # in place of screen.distress, while the conversation is guarded

memory:
  aftercare_turns: 4    # the most prepared replies after a crisis script
  watchful_turns: 20
  faint_questions: 2    # after this many safety questions with no yes, only a clear hint brings another
  lingering_turns: 3    # how long follow-ups are read in the light of a trouble
  guarded_turns: 4      # after harm, danger or lasting distress: how long the LLM may not agree; doubled under pressure

reply:
  max_words: 65         # about 25 s of speech; crisis wording is exempt
  max_sentences: 3      # from the LLM
  refer_after_turns: 3  # of distress
  referral_gap_turns: 4
