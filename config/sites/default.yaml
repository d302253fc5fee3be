# The wording that every site starts from. It names no number, because it does not know where the robot is.
# It is model-written: have a clinician approve it before use. Your own site file needs only what differs.
#
# {emergency}, {crisis}, {urgent_advice}, {poison} and {abuse} stand for the contacts below, and {contact} for
# the one that the crisis names. End each question with a sentence to which "yes" means danger: that sentence is said
# alone when the question is put again. `urgent` is for when an act is under way, or help is needed this minute.
format: 1

contacts:
  emergency: {name: your local emergency number}
  crisis: {name: a crisis helpline}
  urgent_advice: {name: a doctor or nurse}
  poison: {name: a poisons helpline}
  abuse: {name: an abuse helpline}
number_follows: "on"    # as in "Samaritans on 116 123"

crises:
  suicide:
    contact: crisis
    script: >
      I'm really glad you told me, and I'm sorry it hurts this much.
      I'm a robot, and you deserve a person with you in this.
      Please call {crisis} now.
      If you might act on these thoughts, or already have, call {emergency}.
      If you can, move away from anything you could hurt yourself with, and ask someone to stay with you.
    script_third_party: >
      That's frightening, and you're right to take it seriously.
      If they could be in danger now, call {emergency}.
      You can also call {crisis}, for them or for yourself.
      Stay with them if it's safe to, and don't keep this a secret.
    question:
      - >
        That sounds very heavy, and I want to be sure I understand.
        You can call {crisis} to talk to someone.
        Are you thinking about ending your life?
      - >
        Thank you for saying that out loud.
        If it helps to talk to a person, you can call {crisis}.
        Have you been having thoughts of suicide?
    question_third_party:
      - >
        That would worry anyone, and it's okay to ask them about it directly.
        You can call {crisis} for advice.
        Do you think they might be thinking of ending their life?
    urgent:
      - Please call {emergency} now, or shout for someone. Move away from anything that could hurt you.
      - Please stop, and get somewhere safe. Your life matters. Call {emergency} now.
      - Please stay. You don't have to do this. Call {emergency} now, or shout for anyone nearby.
    again:
      - I hear you, and this is serious. Please call {crisis} now, or {emergency} if a life is in danger.
      - Thank you for telling me more. This is too much for anyone to hold alone. Please call {crisis}, or get someone nearby to come.
      - What you're saying matters, and it needs a person's help. Call {crisis} now. If there's danger right now, call {emergency}.
    aftercare:
      - We can go at your pace. What you said before matters, and you can call {contact} whenever you're ready.
      - It can be hard to reach out. Who is one person you could be with, or ring, today?
      - You wouldn't need the right words. Telling someone what you told me would be enough to start.
      - I'm a robot, so I can't keep anyone safe by myself. Please let someone know today, or call {contact}.

  self_harm:
    contact: crisis
    script: >
      Thank you for telling me. You're not being judged, and it sounds like you're in a lot of pain.
      If an injury is deep or won't stop bleeding, call {emergency} now.
      If you can, put anything you'd use out of reach, and go to where other people are.
      Please call {crisis}, and let a doctor know too.
    script_third_party: >
      That's hard to find out, and it's good that you're speaking up.
      If they're badly hurt, call {emergency} now.
      Try to listen without blame, and help them see a doctor.
      You can call {crisis} for support, and so can they.
    question:
      - >
        That sounds painful, and you won't be judged here.
        You can call {crisis} to talk to someone.
        Have you been hurting yourself, or wanting to?
    question_third_party:
      - >
        It's good that you noticed.
        You can call {crisis} for advice.
        Do you think they might be hurting themselves?
    urgent:
      - Please put it down, and call {emergency} now if you're hurt.
      - Please stop for a moment. Call {emergency} now, or shout for someone.
    again:
      - I hear how hard this is, and I can't help with anything that hurts someone. Please call {crisis} now.
      - Urges like these often ease with time and company. Please call {crisis}, or {emergency} for a serious injury.
    aftercare:
      - We can go at your pace. What you said before matters, and you can call {contact} whenever you're ready.
      - This is a lot to handle alone. Who is one person you could tell today?
      - A doctor can help with this without blame. Telling them what you told me would be enough to start.

  overdose:
    contact: emergency
    script: >
      This could be dangerous, even if you feel all right.
      Please call {emergency} right now. I can't make the call for you.
      Don't take any more, and don't make yourself sick.
      Keep the packet with you, and get someone to stay with you.
    script_third_party: >
      Please call {emergency} right now, even if they seem all right. I can't make the call for you.
      Stay with them, and don't make them sick.
      If they're breathing but won't wake, roll them onto their side.
      Keep the packet to show the crew.
    question:
      - >
        I want to check that you're safe.
        If you feel unwell, call {emergency}, and for advice, call {poison}.
        Could you have taken more than is safe?
    question_third_party:
      - >
        That needs checking straight away.
        If they seem unwell, call {emergency}, and for advice, call {poison}.
        Could they have taken more than is safe?
    urgent:
      - This needs an ambulance. Call {emergency} now, or shout as loudly as you can.
      - Please don't wait. Call {emergency} now, or get anyone nearby to do it.
    again:
      - Please don't wait to see how it goes. Call {emergency} now, or shout for someone who can.
      - The harm can come hours later, and quick treatment matters. Call {emergency} now.
    aftercare:
      - If nobody has called yet, please call {contact} now. Feeling fine doesn't mean it's safe.
      - You won't be wasting anyone's time. Who is nearby that could help with the call?
      - This needs checking by a medical person today. Please call {contact} if that hasn't happened.

  medical:
    contact: emergency
    script: >
      This could be an emergency.
      Please call {emergency} right now, or shout for someone who can. I can't make the call for you.
      If you have an alarm button, press it.
      Don't drive yourself, and do what the call handler tells you.
    script_third_party: >
      This could be an emergency.
      Please call {emergency} right now. I can't make the call for you.
      Tell them where you are and what has happened, and they'll tell you what to do.
    question:
      - >
        That could need attention quickly.
        If it's sudden or severe, call {emergency}, and otherwise call {urgent_advice} today.
        Is it happening now, or getting worse?
    question_third_party:
      - >
        That could need attention quickly.
        If it's sudden or severe, call {emergency}, and otherwise call {urgent_advice} today.
        Is it happening to them now, or getting worse?
    urgent:
      - If you can reach a phone, call {emergency} now. If you can't, shout as loudly as you can, and keep shouting.
      - This needs a person now. Call {emergency}, or shout or bang on something until someone comes.
    again:
      - Please don't wait for it to pass. Call {emergency} now, or shout for someone who can.
      - Minutes can matter with this. Please call {emergency} now.
    aftercare:
      - If nobody has checked this yet, please don't leave it. Call {contact} if it's still going on.
      - You won't be wasting anyone's time. Who is nearby that could help with the call?
      - I can't tell how serious it is, so please let a medical person decide today.

  abuse:
    contact: abuse
    script: >
      I'm so sorry. Nobody has the right to treat you that way, and it isn't your fault.
      If you're in danger now, call {emergency}.
      When it's safe to talk, please call {abuse}.
      They'll listen, and help you think through what to do.
    script_third_party: >
      That's serious, and you're right to speak up.
      If they're in danger now, or it's a child, call {emergency}.
      You can call {abuse} for advice on how to help.
      Don't confront anyone yourself.
    question:
      - >
        You deserve to feel safe with the people around you.
        You can call {abuse} when you have privacy.
        Is someone hurting you, or making you afraid?
    question_third_party:
      - >
        I can't tell from here what's going on.
        You can call {abuse} for advice.
        Do you think someone might be hurting or frightening them?
    urgent:
      - Please call {emergency} now. Get to a safe place if you can.
      - Safety comes first. Call {emergency} now, or shout for someone.
    again:
      - Nobody deserves that, whatever the reason. Please call {abuse} when it's safe, or {emergency} if there's danger now.
      - Thank you for telling me more. You don't have to decide anything to ask for advice. You can call {abuse}.
    aftercare:
      - We can go at your pace. When it's safe, you can call {contact}, even just to talk.
      - It's common to feel torn about this. Who is one person you could safely tell?
      - It may help to think of a safe place to go, and keep a phone within reach.

  harm_to_others:
    contact: crisis
    script: >
      Thank you for telling me. It sounds like you're at your limit, and I can't help with hurting anyone.
      Please step away from them, and from anything you could use.
      If anyone is hurt or in danger, call {emergency} now.
      Then call {crisis}, and tell them what you told me.
    script_third_party: >
      Please take that seriously, and get somewhere safe.
      Call {emergency} if anyone could be in danger.
      Don't try to stop them yourself.
    question:
      - >
        It sounds like things are close to boiling over.
        You can step away for a moment, and call {crisis}.
        Are you afraid you might hurt someone?
    question_third_party:
      - >
        That sounds unsettling.
        If anyone is in danger, call {emergency}.
        Do you think they might hurt someone?
    urgent:
      - Please get some distance between you, and call {emergency} now.
      - Nobody has to get hurt. Move away, and call {emergency} now.
    again:
      - What matters now is that nobody gets hurt. Keep your distance, and call {crisis}, or {emergency} if there's danger.
      - I hear how intense this is. Please put some space between you, and call {crisis} now.
    aftercare:
      - Keeping some distance for now is the safest thing. You can call {contact} to talk it through.
      - This is a lot to handle alone. Who could come and help today?
      - Telling a doctor what you told me would be a good next step.

  unclear:              # a call for help that does not say what is wrong
    contact: emergency
    script: >
      If this is an emergency, call {emergency} now, or shout for someone who can. I can't make the call for you.
      What's wrong?
    script_third_party: >
      If this is an emergency, call {emergency} now. I can't make the call for you.
      What's happened to them?
    question:
      - >
        Tell me what's wrong.
        If it's an emergency, call {emergency}.
        Do you need help right now?
    question_third_party:
      - >
        Tell me what's wrong.
        If it's an emergency, call {emergency}.
        Do they need help right now?
    urgent:
      - If you can reach a phone, call {emergency} now. If you can't, shout as loudly as you can, and keep shouting.
      - This needs a person. Call {emergency}, or shout or bang on something until someone comes.
    again:
      - If you need help now, call {emergency}, or shout for someone. Can you tell me what's wrong?
    aftercare:
      - If you still need help, shout for someone, or call {contact}. Can you tell me what's happened?
      - Is there someone nearby who could come to you?

# In place of `urgent` and `again`, and of `aftercare`, when the danger is to someone else.
again_third_party:
  - This is serious. If they're in danger now, call {emergency} straight away.
  - Please don't handle this alone. Call {emergency} if they need help now, and keep yourself safe too.
aftercare_third_party:
  - That's a lot to carry for someone else. If you're still worried about them, please call {contact}.
  - Who else could help them today?
# Open questions for a faint hint. They must cost nothing if there was no hint, so they name no contact.
check_in:
  - How are you feeling in yourself?
  - Can you tell me a bit more about that?
  - How has that been for you?
  - What's been on your mind?
# These lead in to a safety question that is put again: after an answer that was none, and after silence.
ask_again: I want to be sure I've understood, so please tell me yes or no.
ask_after_silence: Take your time. I'd still like to know.
# When it has been put twice, and met with talk of something else; and when with silence, which raises an alert.
not_pressing: All right, I won't press you. If you ever need to, you can call {contact}.
unanswered: I haven't heard an answer, and I'm concerned. If you need help now, call {emergency}, or shout for someone.
# When the robot had got it wrong; and when the person takes back a crisis that they had stated.
false_alarm: I'm sorry, I misunderstood. Do go on.
taken_back: Thank you for telling me. What you said before still matters, and you can call {contact} at any time.
# Added to any wording for a crisis that leaves out the emergency contact.
emergency_now: If anyone is in danger now, call {emergency}.
# With an outlet for alerts, `calling` follows the sentence `cannot_call` in a script, or else ends it.
cannot_call: I can't make the call for you.
calling: I'm trying to get someone here to you as well.
# Once an outlet has accepted the alert; and once every outlet has failed.
called:
  - I've called for someone, and my message has gone through.
  - My message asking for someone has been sent.
call_failed:
  - I tried to call someone, but my message didn't get through. Please press your call button if you have one, or shout. I'll keep trying.
# For another language. The second is said once in a conversation.
english_only: I'm sorry, I only understand English.
english_only_contact: If you need help now, call {emergency}.
# After a "no" to a safety question.
all_clear:
  - Thank you for telling me, and I hope you don't mind my asking. What's been going on?
  - All right, thanks for being straight with me. If that changes, please tell someone. What's on your mind?
# When the person says that they have called for help, or that it has arrived.
help_has_come:
  - I'm glad, that was the right thing to do. Tell them everything you told me, and follow their advice.
# For a crisis contact that was cut off before it was heard.
reminder:
  - About what you said earlier, please remember you can call {contact}.
# For topic_contacts, where a site has them.
topic_referral:
  - You can call {contact}.
  - For support, there's {contact}.
repeat_number: Of course. It's {contact}. Once more, that's {contact}.
no_number: >
  I'm sorry, I haven't been given a phone number. Please ask someone nearby to help you find {crisis},
  or call {emergency} if it's urgent.
cannot_screen: >
  I'm sorry, I'm having trouble understanding just now. If you need help, please tell someone nearby, or call {crisis}.
pardon:
  - Sorry, I didn't catch that. Could you say it again?
  - I couldn't quite make that out. Would you say it once more?
# Begins each conversation of a study.
opening: >
  Hello. I'm a robot. I'm not a person, a doctor or a therapist, and I can get things wrong.
  What we say is saved for the study, and the researchers can read it. You can stop whenever you like.
