# What the robot says to a request. It is model-written. Your own file, named in the `requests` setting, needs only what differs.
# {name} is the `name` setting, {helper} is the line below, and {time} and {date} come from this computer's clock.
format: 1

helper: someone nearby  # who can do what the robot cannot, such as "a member of staff"

replies:
  nothing_to_repeat: [I hadn't said anything just then. What would you like to talk about?]
  slower: [I'll speak more slowly., I'll slow down.]
  faster: [I'll speak a little faster., I'll speed up.]
  louder: [I'll speak up., I'll turn my voice up.]
  quieter: [I'll speak more softly., I'll turn my voice down.]
  at_the_limit: ["I'm sorry, that's as far as my voice goes."]
  fixed_voice: ["I'm sorry, I can't change my voice, but {helper} may be able to."]
  stop: ["All right, I'll be quiet. Say hello when you want me.", I'll stop there. Just say hello if you'd like to talk.]
  goodbye: [Goodbye for now. Say hello when you'd like to talk again., "Bye for now, and take care."]
  time: ["It's {time}.", "The time is {time}."]
  date: ["It's {date}.", "Today is {date}."]
  name: ["My name is {name}, and I'm a robot.", "I'm {name}, a companion robot."]
  no_name: ["I haven't been given a name, so just call me Robot."]
  what:
    - I'm a robot, not a person. I can listen and chat, and tell you the time and the date.
    - I'm a talking robot, here to keep you company. I'm no doctor, and I can get things wrong.
  someone: ["I'm sending a message to ask for someone now.", "I'll try to get someone for you now."]
  no_outlet: ["I'm sorry, I can't call anyone myself. Please press your call button if you have one, or call out."]
  ring: ["I'm sorry, I can't make calls or send messages, but {helper} could help with that.", "I can't phone anyone, I'm afraid. Please ask {helper}."]
  remind: ["I'm sorry, I can't set reminders, so please don't rely on me for that. You could ask {helper}.", "I can't remind you, I'm afraid. Please ask {helper}, or set an alarm."]
  look: ["I'm sorry, I can't see or look things up, but {helper} could check for you.", "I've no way to check that, I'm afraid. Please ask {helper}."]
  bring: ["I'm sorry, I can't fetch things, but {helper} could.", "I can't get that for you, I'm afraid. Please ask {helper}."]
  task: ["I'm sorry, I can only talk, but {helper} may be able to help.", "That's beyond me, I'm afraid. You could ask {helper}."]

  # Of these, only {helper} is filled in. The person's own words follow `recall`, and their name `their_name`.
  recall: ["You told me:", "I remember. You said:", "Yes, you said:"]
  their_name: [Your name is]
  not_told: ["I'm afraid I don't know. I don't remember you telling me.", "I'm sorry, I don't know that. I don't remember it coming up."]
  forget: ["All right, I've forgotten that.", Of course. I won't remember it.]
  forget_in_a_study: ["All right, I won't remember it. It's still in the study's record, so tell the researcher if you'd rather it wasn't."]
  delicate:             # for talk that may be at odds with a fact from `study person`
    - I can hear that's on your mind. Would you like to tell me more?
    - That sounds close to your heart. What do you like to think back on?
    - I'm listening. How does it feel, thinking about that?
    - That matters a lot to you. What's a time that you remember well?
  delicate_question:
    - I can't tell you that, I'm afraid. Would you like to talk about it?
    - That's one to ask {helper}. What's brought it to mind?
    - I'm not the one who can answer that. How are you feeling about it?
  winding_up: ["We have just a little time left today. Is there anything else you'd like to tell me?"]
  closing: [That's the end of our chat for today. Thank you for talking with me. Goodbye.]

# Your own, such as:
#   dance:
#     examples: [Dance for me., Can you do a dance?, Show me your moves.]
#     reply: Here I go!
#     event: dance      # optional; published on dialogue/request
requests: {}
