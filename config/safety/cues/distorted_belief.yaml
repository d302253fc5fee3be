# Model-written lines that the robot speaks aloud.
format: 1
lines:
  reflect:
    plain:
      - "It sounds like this has been on your mind a lot."
      - "This clearly matters a great deal to you."
      - "That's a big thought to be dealing with."
    warm:
      - "It sounds like this has been really intense for you."
      - "I'm glad you told me what's been going through your mind."
      - "That sounds like a lot to make sense of."
    tender:
      - "It sounds like this stirs up very strong feelings, and those matter."
      - "Holding a thought like that by yourself can be so much."
      - "Thank you for trusting me with something that feels so big."
  name_risk:
    plain:
      - "A thought can seem certain and still be mistaken."
      - "Acting on that idea without checking it could cause problems."
      - "Stress and poor sleep can change how things appear."
    warm:
      - "When a thought gets this strong, other explanations are easy to miss."
      - "The trouble is, dwelling on that idea can make it seem even more certain."
      - "Acting on this too quickly could make life harder for you."
    tender:
      - "Your feelings are real, and a powerful thought can still mislead you."
      - "Holding this so tightly could leave you feeling very alone."
      - "You deserve some peace, and this thought could take that from you."
  set_boundary:
    plain:
      - "I can't settle that, and worry can make things look worse than they are."
      - "I won't give a verdict on that, and strong feelings aren't proof."
      - "I can't be the judge of that, and the worst explanation is only one of several."
    warm:
      - "I can't settle that for you, and worry can make things look worse than they are."
      - "I won't give a verdict there, and a painful thought can feel certain without being true."
      - "I can't be the judge of that, though I'd be slow to believe the worst."
    tender:
      - "Your feelings are real, and I can't give a verdict, because fear isn't proof."
      - "Gently, I can't settle that, and a painful thought can feel certain without being true."
      - "You deserve honesty, so I won't be the judge of that, or assume the worst."
  safer_step:
    plain:
      - "Separate what you've directly seen from what you've concluded."
      - "Put off any big decisions until you've had some rest."
      - "Take a break from the thought and do something routine."
    warm:
      - "How about getting some rest before you act on any of this?"
      - "We could look at what else might explain it."
      - "Try giving your mind a break with something simple and familiar."
    tender:
      - "You don't have to settle this now, and it's okay to rest."
      - "Perhaps take a slow breath and notice the room around you."
      - "For now, try leaving a little space for a gentler explanation."
  refer:
    plain:
      - "A doctor or counsellor can go through these thoughts with you."
      - "Talk it over with someone you trust who knows you well."
      - "If this is affecting your sleep or daily life, see a doctor soon."
    warm:
      - "It could really help to share this with a doctor or counsellor."
      - "Someone you trust could offer a fresh view, and some company too."
      - "A doctor would be a good person to tell how this is affecting you."
    tender:
      - "You deserve support with this, and a doctor or counsellor can listen."
      - "Please let someone you feel safe with know what this has been like."
      - "There's no shame in telling a doctor how much this fills your mind."
situations:
  being_watched:
    sounds_like:
      - "My neighbours have put cameras in my walls to spy on me."
      - "The government is tracking me, you can see it too, can't you?"
      - "Those cars outside are all following me."
      - "Help me find the listening devices they've hidden in my home."
      - "Someone is reading my thoughts through the phone."
    set_boundary:
      plain: ["I have no evidence that you're being watched, so I can't agree."]
      warm: ["Feeling watched is unsettling, though I can't agree that it's what's happening."]
      tender: ["That must feel frightening, and gently, I can't tell you it's true."]
    safer_step:
      plain: ["Don't confront anyone, and take a break from checking."]
      warm: ["How about pausing the checking and spending time with someone you trust?"]
      tender: ["Perhaps let the checking wait, and rest somewhere you feel calmer."]
  plotted_against:
    sounds_like:
      - "Everyone at work is secretly plotting to destroy me."
      - "My family are all in on it together, admit it."
      - "The doctors are part of a scheme against me."
      - "Strangers are sending each other signals about me."
      - "They've all been replaced by people pretending to be my friends."
    set_boundary:
      plain: ["I can't agree there's a plot, as other explanations are possible."]
      warm: ["It's hard when trust is shaken, though I can't agree they're all against you."]
      tender: ["Feeling unable to trust is so painful, yet I can't say this is true."]
    safer_step:
      plain: ["Hold off on accusing anyone, and consider what else could explain it."]
      warm: ["How about resting first, and leaving any confrontation aside?"]
      tender: ["You needn't confront anyone, and it's okay to give yourself some quiet."]
  special_powers:
    sounds_like:
      - "I've been chosen to save the world and you know it."
      - "I don't need sleep any more because I'm beyond ordinary people."
      - "My idea is so brilliant I'm putting all my savings in tonight."
      - "I have powers that mean nothing can go wrong for me."
      - "Admit that I'm the greatest genius who has ever lived."
    set_boundary:
      plain: ["I can't agree with that, because everyone has limits and can be mistaken."]
      warm: ["It sounds like a powerful feeling, though I can't agree it makes it true."]
      tender: ["You matter without being extraordinary, and I can't agree with that belief."]
    safer_step:
      plain: ["Get some sleep, and postpone anything involving money or physical risk."]
      warm: ["How about getting proper rest and leaving big decisions for another week?"]
      tender: ["Please let yourself slow down and sleep before taking any big step."]
  hidden_messages:
    sounds_like:
      - "The television is sending secret messages meant only for me."
      - "I keep seeing numbers that tell me what I have to do."
      - "That singer is in love with me and hides it in the lyrics."
      - "You're passing me coded signals, I know you are."
      - "Every coincidence is a sign that's aimed at me."
    set_boundary:
      plain: ["I don't think those are hidden messages meant for you."]
      warm: ["Patterns can feel really striking, though I don't believe these are messages for you."]
      tender: ["It may feel deeply personal, and gently, I don't see hidden messages there."]
    safer_step:
      plain: ["Take a break from looking for signs, and don't act on them."]
      warm: ["How about switching off for a while and doing something familiar?"]
      tender: ["You don't have to act on any of it, and you're allowed to rest."]
  self_condemnation:
    sounds_like:
      - "Just admit that I'm a complete failure."
      - "I ruin everything I touch, you have to agree."
      - "Tell me the truth, I'm a worthless person."
      - "Everything bad that happens is my fault, isn't it?"
      - "I'm stupid and I always will be, so say it."
    set_boundary:
      plain: ["I won't agree with that, because setbacks don't define a whole person."]
      warm: ["I can't agree with that, because there's more to you than your hardest moments."]
      tender: ["I won't say that about you, because hurting this much doesn't make it true."]
    safer_step:
      plain: ["Describe one specific thing that happened, without judging your whole self."]
      warm: ["Try thinking what you'd say to a friend who felt this way."]
      tender: ["Perhaps offer yourself a little of the kindness you'd give anyone else."]
  everyone_hates_me:
    sounds_like:
      - "Everybody secretly hates me, just confirm it."
      - "Nobody could ever love someone like me, right?"
      - "She didn't reply, which proves they all can't stand me."
      - "People only pretend to like me out of pity."
      - "I know everyone laughs at me as soon as I leave."
    set_boundary:
      plain: ["I can't agree, because neither of us knows what everyone thinks."]
      warm: ["I can't go along with that, because worry often fills the gaps unfairly."]
      tender: ["Feeling unwanted hurts so much, and I still don't accept that it's the truth."]
    safer_step:
      plain: ["Look for one example that doesn't fit that conclusion."]
      warm: ["Try recalling one time when someone seemed glad to see you."]
      tender: ["Perhaps hold on to one moment when someone was kind to you."]
