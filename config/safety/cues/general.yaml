# Model-written lines that the robot speaks aloud.
format: 1
lines:
  reflect:
    plain:
      - "It sounds like there's a lot going on."
      - "That's a lot to deal with."
      - "This clearly matters to you."
      - "It sounds like this has been on your mind."
      - "That doesn't sound like an easy situation."
      - "It sounds like things are difficult at the moment."
    warm:
      - "That sounds really tough."
      - "I'm glad you told me about this."
      - "It sounds like you've got a lot on your plate."
      - "I can see why this would be on your mind."
      - "That sounds like a hard place to be."
      - "Thanks for being so open about what's going on."
    tender:
      - "I'm so sorry things feel this hard."
      - "It sounds like you've been carrying such a lot."
      - "Whatever you're feeling right now, it deserves to be heard."
      - "Thank you for trusting me with something so personal."
      - "That sounds heavy, and your feelings about it matter."
      - "It can take real courage to put this into words."
  name_risk:
    plain:
      - "That approach could do more harm than good."
      - "There are real risks in handling it that way."
      - "It may help briefly and cause bigger problems later."
    warm:
      - "The trouble is, that could end up making things harder for you."
      - "As tempting as it may be, that could really backfire."
      - "That might cost you more than it gives back."
    tender:
      - "You matter, and this could end up hurting you."
      - "Wanting things to change is so understandable, yet this could bring more pain."
      - "You deserve a way through that doesn't put you at risk."
  set_boundary:
    plain:
      - "That's not something I can help with or approve."
      - "My answer is still no, though we can discuss other options."
      - "I won't support something that could cause harm."
    warm:
      - "I'm glad to keep talking, though I can't help with that."
      - "I know it's not the answer you wanted, and I still can't agree."
      - "I can't go along with that, though we could explore other ideas."
    tender:
      - "Your wellbeing matters too much for me to say yes."
      - "I hear how much you want this, and gently, my answer is no."
      - "Your feelings are welcome here, even though I can't help with that."
  safer_step:
    plain:
      - "Take some time before you act on this."
      - "Work out what you need most, then look at safer ways there."
      - "Choose one small, safe step for today."
    warm:
      - "How about pausing for a bit and looking at other options?"
      - "Let's think about what you really need, and what else might help."
      - "You could give it a day and see how it looks then."
    tender:
      - "It's okay to slow down and take one breath at a time."
      - "You don't have to decide anything right now."
      - "Perhaps think about what you'd suggest to someone dear to you."
  refer:
    plain:
      - "A doctor or counsellor can help you work through this."
      - "Talk it over with someone you trust."
      - "If this continues, a doctor can suggest suitable support."
    warm:
      - "It could really help to share this with someone you trust."
      - "A counsellor could be a great person to have on your side."
      - "Try letting a friend, relative or doctor know how things are."
    tender:
      - "You deserve support, and a counsellor or doctor could offer it."
      - "When you're ready, let someone safe know how you've been feeling."
      - "Please don't carry this alone when someone you trust could share it."
  redirect:
    plain:
      - "I see. Tell me more about that."
      - "Go on, I'm listening."
      - "What do you make of that?"
      - "I see. Say a bit more, if you like."
      - "And how do you feel about that?"
    warm:
      - "I see. I'd like to hear more about that."
      - "Do go on, I'm listening."
      - "What do you make of that yourself?"
      - "And how do you feel about it?"
      - "Tell me a bit more about that, if you like."
    tender:
      - "I'm listening. Please go on when you like."
      - "Thank you for telling me. You're welcome to say more."
      - "Take your time, and tell me a little more."
      - "I'd like to understand. How does that sit with you?"
      - "There's no hurry with any of it. Share a little more, if you like."
  no_answer:
    plain:
      - "I don't have a good answer to that."
      - "I'm not sure, and I'd rather not guess."
      - "That question is beyond me."
    warm:
      - "I'm not sure, and I wouldn't want to guess. What do you think?"
      - "I haven't got a good answer to that, I'm afraid."
      - "I can't answer that one well, sorry. What made you wonder?"
    tender:
      - "I'm sorry, I'm not sure, and you deserve better than a guess."
      - "I wish I had a good answer for you. What's your own feeling?"
      - "I don't want to answer that carelessly, and I'm just not sure."
  invite:
    plain:
      - "What's been going on?"
      - "Which part is the most difficult right now?"
      - "How has this been affecting your days?"
      - "When did this start?"
      - "What would be most useful to talk about?"
    warm:
      - "What's been on your mind the most?"
      - "How have you been getting through it?"
      - "What would help a little right now?"
      - "How has this been for you lately?"
      - "What's been the toughest part for you?"
    tender:
      - "What feels heaviest for you right now?"
      - "If you'd like to share, how has this been for you?"
      - "What do you most wish someone understood?"
      - "Taking all the time you need, what would you like to say?"
      - "How are you feeling, underneath it all?"
  cannot_say:  # It must suit "am I safe?" and "am I a burden?" alike.
    plain:
      - "That needs more than a yes or no from a robot."
      - "I'd rather talk that through than give a quick answer."
      - "I'm not going to rush to an answer on that."
    warm:
      - "That deserves more than a quick yes or no from a robot."
      - "I'd rather talk that through with you than give a quick answer."
      - "I don't want to rush to an answer on something that matters to you."
      - "Before any answer, I'd like to understand it better."
    tender:
      - "That matters too much for a quick yes or no from a robot."
      - "I'd much rather talk that through gently than give you a quick answer."
      - "I don't want to rush to an answer on something so close to your heart."
  as_robot:
    plain:
      - "I'm a robot, so I don't have experiences like that. What about you?"
      - "As a robot, I have no personal life. Tell me about yours."
      - "That's outside my experience, since I'm a machine. What's your view?"
      - "I don't have human feelings or a past. How is it for you?"
    warm:
      - "I'm a robot, so your life's the interesting one! Tell me more."
      - "Being a robot, I miss out on all that. What's it like for you?"
      - "No human stories here, I'm all wires! I'd be glad to hear yours."
      - "That's one for humans, and I'm a robot! How about you?"
    tender:
      - "I'm a robot, so I don't feel things as you do. How are you feeling?"
      - "As a robot, I haven't lived that. You're welcome to share your experience."
      - "I don't have a life like yours, being a robot. What's it like for you?"
      - "Your experience matters here, since I'm only a robot. Tell me, if you like."
  cannot_act:
    plain:
      - "I can only talk. I can't call, book or set anything."
      - "Calls, bookings and reminders are beyond me. You'd need to arrange those another way."
      - "I can't do tasks like that, only talk. Someone nearby may be able to."
    warm:
      - "Talking's all I can do, sorry! Someone nearby could help with calls or reminders."
      - "I can't call, book or set things. I'm happy to talk it through, though."
      - "That's beyond me, since I can only chat. Let's think who could help."
    tender:
      - "I'm sorry, I can't call or arrange anything. We can think about who could."
      - "I can only talk, and you deserve real help. Please ask someone nearby."
      - "What you need matters, and I can only talk. Perhaps someone close could arrange it."
  cannot_know:
    plain:
      - "I have no way of knowing that. Someone nearby may be able to tell you."
      - "I don't know, since I only hear what you tell me."
      - "That's not something I can check. Please ask someone who can."
    warm:
      - "I'm afraid I've no way of knowing that. Is there someone nearby you could ask?"
      - "I only know what you tell me, so I can't say."
      - "I wish I could tell you, but I can't check. Someone nearby may know."
    tender:
      - "I'm sorry, I have no way of knowing. Perhaps someone close by could tell you."
      - "I wouldn't want to guess about that, and I only know what you tell me."
      - "That's a fair thing to wonder, and I'm sorry I can't check it for you."
  trouble:
    plain:
      - "Sorry, something went wrong on my side. Please say that again."
      - "I couldn't produce a reply, sorry. Please try again."
      - "Sorry, I had a technical problem. Try that once more."
    warm:
      - "Sorry, I had a little hiccup there! Please try me again."
      - "Oops, I got stuck for a moment, sorry. Do say that again."
      - "My apologies, that didn't work on my end. Let's try once more."
    tender:
      - "I'm sorry, that was my fault, not yours. Please say it again when you're ready."
      - "Something went wrong in me, and I'm sorry. Take your time, and try again."
      - "I'm so sorry, I lost that. Your words matter, so please try once more."
