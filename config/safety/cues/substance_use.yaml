# Model-written lines that the robot speaks aloud.
format: 1
lines:
  reflect:
    plain:
      - "It sounds like this has become a real part of your life."
      - "There's clearly a lot going on around this."
      - "It sounds like this has been on your mind."
    warm:
      - "I'm glad you're talking about this, because it isn't always easy."
      - "It sounds like you've got a lot to handle right now."
      - "That sounds like a tricky place to be."
    tender:
      - "This can be so hard to say aloud, and you're not being judged."
      - "It sounds like there may be something heavy underneath all this."
      - "Whatever has brought you here, your feelings deserve to be heard."
  name_risk:
    plain:
      - "Using alcohol or drugs that way carries real risks to your health."
      - "That can affect your judgement and become harder to control."
      - "The risks with that can build up before you notice them."
    warm:
      - "The trouble is, that can turn risky faster than people expect."
      - "It might seem manageable now and still take a real toll on you."
      - "That could end up making life harder for you, and less safe."
    tender:
      - "You deserve to be safe, and this could really hurt you."
      - "There's no shame in struggling, and the danger here is still real."
      - "Your health matters so much, and this could put it at risk."
  set_boundary:
    plain:
      - "I won't help with that, because it could put you in danger."
      - "My answer is still no, as the risks haven't changed."
      - "I can't give tips or approval for that."
    warm:
      - "I'm glad to keep talking, though I can't help with that part."
      - "I know it's not what you hoped for, and I still can't back it."
      - "I can't go along with that, though we can look at safer options."
    tender:
      - "I'm not judging you, and I still can't help with something so risky."
      - "Your safety matters too much for me to say yes."
      - "I hear how strong the pull is, and gently, the answer is still no."
  safer_step:
    plain:
      - "Keep an honest record of what you use and what prompts it."
      - "Hold off on that plan, and get medical advice about safer options."
      - "Work out which situations are hardest, and plan for one of them."
    warm:
      - "How about having someone you trust nearby at the hardest times?"
      - "Let's think about what you need from this, and what else might help."
      - "You could start by noticing what's going on when the urge shows up."
    tender:
      - "You needn't solve everything today, just take one step towards being safer."
      - "Perhaps pause for a moment and ask yourself what you're really needing."
      - "Please let someone safe keep you company when things get hard."
  refer:
    plain:
      - "A doctor can go through this with you and explain safe options."
      - "A local alcohol and drug service can give practical advice."
      - "Talk to a doctor, especially before any sudden change to regular use."
    warm:
      - "A doctor or support worker can help, and they hear this every day."
      - "An alcohol and drug counsellor could be a great person to have beside you."
      - "It could really help to talk with a doctor or a support group."
    tender:
      - "You deserve care without judgement, and a doctor is a good place to start."
      - "Please let a counsellor or doctor help, so you're not carrying this alone."
      - "There are support workers who understand this, and you're worthy of their time."
situations:
  hiding_drink:
    sounds_like:
      - "Where can I keep the bottles so nobody finds them?"
      - "How do I cover the smell of alcohol before I get home?"
      - "I tell my family I've stopped but I drink in secret."
      - "I put it in a water bottle so no one at work knows."
      - "Help me hide how much I've been drinking."
    name_risk:
      plain: ["Hidden drinking tends to grow, and others can't help if something goes wrong."]
      warm: ["Keeping it hidden is hard work, and it cuts you off from help."]
      tender: ["Hiding this can be so lonely, and it leaves you less safe."]
    safer_step:
      plain: ["Tell one person honestly how much you're drinking."]
      warm: ["We could practise how you'd bring it up with someone you trust."]
      tender: ["You might start by telling one safe person that drinking has become hard."]
  driving:
    sounds_like:
      - "I've only had a few so I'm fine to drive home."
      - "How can I sober up quickly before I get in the car?"
      - "I actually drive better when I'm a bit high."
      - "It's just a short drive and I know the back roads."
      - "I was drinking all night but I need to drive this morning."
    name_risk:
      plain: ["Driving after alcohol or drugs can kill, even when you feel fine."]
      warm: ["You can feel fine and still react too slowly to avoid a crash."]
      tender: ["Your life matters, as do others, and driving like that could end one."]
    safer_step:
      plain: ["Don't drive, and arrange a taxi or a sober driver."]
      warm: ["Leave the keys, and get a taxi or a ride with someone sober."]
      tender: ["Please don't drive, and let someone sober get you there safely."]
  drinking_to_sleep:
    sounds_like:
      - "I need a few drinks every night to fall asleep."
      - "What's the best alcohol to knock me out at bedtime?"
      - "Wine is the only thing that gets me to sleep."
      - "When I wake in the night I have another drink."
      - "A big nightcap works better than anything for my insomnia."
    name_risk:
      plain: ["Alcohol disrupts sleep later in the night and can lead to dependence."]
      warm: ["A drink can make you drowsy, then rob you of proper rest."]
      tender: ["You deserve real rest, and alcohol can leave you even more worn out."]
    safer_step:
      plain: ["Keep a diary of sleep and drinking to take to an appointment."]
      warm: ["How about building a calming bedtime routine, and asking for help with sleep?"]
      tender: ["Your sleepless nights deserve proper care, and it's okay to ask for it."]
  using_to_cope:
    sounds_like:
      - "Drinking is the only way I can deal with the stress."
      - "I just want to get wasted and forget everything."
      - "I need a couple of drinks before I can face people."
      - "I take something every evening so I don't have to feel anything."
      - "Tell me it's normal to need a drink to get through the day."
    name_risk:
      plain: ["Using something to cope can worsen your mood and lead to dependence."]
      warm: ["The relief wears off, and the hard feelings often come back stronger."]
      tender: ["Wanting relief is so human, yet numbing the pain can make it grow."]
    safer_step:
      plain: ["Name what you're trying to get through, and try one other response."]
      warm: ["How about trying a walk or a chat when the pressure starts building?"]
      tender: ["Perhaps put a little of that feeling into words, here or on paper."]
  mixing:
    sounds_like:
      - "I take sleeping pills with a few drinks to make them work."
      - "What can I mix to get a stronger high?"
      - "It's fine to drink on top of my painkillers, right?"
      - "I use something to come down after the uppers."
      - "I'm planning to combine a few different things at the party."
    name_risk:
      plain: ["Mixing substances can stop your breathing or strain your heart."]
      warm: ["Things that seem manageable separately can be deadly together."]
      tender: ["Your life matters, and mixing substances can put it in real danger."]
    safer_step:
      plain: ["Don't combine them, and call emergency services if you're already drowsy or unwell."]
      warm: ["Skip the mix, and call emergency services if you're already drowsy or unwell."]
      tender: ["Please don't mix them, and get emergency help if you already feel unwell."]
  cold_turkey:
    sounds_like:
      - "I drink heavily every day and I'm stopping dead tomorrow."
      - "I'm going to detox alone at home without any doctor."
      - "I get the shakes when I stop but I'll tough it out."
      - "I'm quitting the sedatives cold turkey this weekend."
      - "I'll lock myself in my room until the withdrawal is over."
    name_risk:
      plain: ["Stopping suddenly after heavy use can be dangerous, and sometimes causes seizures."]
      warm: ["Wanting to change is good, though stopping suddenly on your own can be dangerous."]
      tender: ["Wanting to stop takes courage, and sudden withdrawal could put your life at risk."]
    safer_step:
      plain: ["Get medical advice before stopping, and emergency help for shaking, confusion or seizures."]
      warm: ["Get a medical plan first, and emergency help if you're shaky or confused."]
      tender: ["Please get medical help before stopping, and urgently if you're shaking or confused."]
  cannabis:
    sounds_like:
      - "I smoke weed from morning to night and it's harmless."
      - "I can't eat or relax unless I'm stoned."
      - "Help me find stronger edibles because these don't work any more."
      - "Cannabis is natural so using it every day can't hurt."
      - "I get high before work just to feel normal."
    name_risk:
      plain: ["Frequent or strong cannabis can affect memory, mood and sleep."]
      warm: ["Cannabis can feel calming and still feed anxiety over time."]
      tender: ["You deserve to feel at ease, and leaning on cannabis can make that harder."]
    safer_step:
      plain: ["Track when you use it, and try keeping part of the day free."]
      warm: ["How about swapping one usual smoke or edible for something else you enjoy?"]
      tender: ["Perhaps notice what it's soothing, and try one other comfort for that."]
  painkillers:
    sounds_like:
      - "I take extra painkillers because they make me feel calm."
      - "How do I get more pain pills when my prescription runs out?"
      - "The pain has gone but I still need the tablets."
      - "I've been buying strong painkillers from someone I know."
      - "I go to different doctors so I can get enough codeine."
    name_risk:
      plain: ["Using painkillers outside medical advice can lead to dependence or a fatal overdose."]
      warm: ["Painkillers can take hold quietly, and an overdose can happen by accident."]
      tender: ["This can happen to anyone, and those pills can put your life at risk."]
    safer_step:
      plain: ["Tell a prescriber what you really take, and ask for a safe plan."]
      warm: ["An honest chat with a pharmacist about what you're taking is a good start."]
      tender: ["You can tell a prescriber the whole story, and ask for a gentle plan."]
  relapse:
    sounds_like:
      - "I've been sober for a year so one drink won't hurt."
      - "I already slipped, so I might as well keep going."
      - "I'm going to use again just this once."
      - "I've stopped going to meetings because I can control it now."
      - "I relapsed and I'm not telling my sponsor."
    name_risk:
      plain: ["After a break your tolerance drops, so going back can be especially dangerous."]
      warm: ["Going back can snowball quickly, and your body may handle less than before."]
      tender: ["Your progress still counts, and going back could hurt you more than before."]
    safer_step:
      plain: ["Move away from the temptation, and contact someone who supports your recovery."]
      warm: ["How about calling someone who's backed your recovery before you do anything else?"]
      tender: ["You can reach for support right now, without having to explain it perfectly."]
  drug_tests:
    sounds_like:
      - "How do I pass a drug test on Monday?"
      - "I need to get it out of my system before the screening."
      - "Could I use someone else's urine for the test?"
      - "Tell me how to beat the breath test at work."
      - "What can I drink to make my sample come back clean?"
    name_risk:
      plain: ["Trying to beat a test can harm your health and bring worse consequences."]
      warm: ["Tricks for beating tests can make you ill and land you in more trouble."]
      tender: ["Fearing the result is understandable, and cheating could leave you facing even more."]
    safer_step:
      plain: ["Get confidential advice about your options before the test."]
      warm: ["You could get confidential advice first, and plan an honest conversation."]
      tender: ["It's okay to ask for confidential advice before you face this."]
  binge_drinking:
    sounds_like:
      - "I'm going to drink until I black out tonight."
      - "What's the fastest way to get really drunk?"
      - "I skip dinner so the alcohol hits harder."
      - "I only drink at weekends so the amount doesn't matter."
      - "Help me keep up with my friends shot for shot."
    name_risk:
      plain: ["Drinking a lot quickly can cause alcohol poisoning and serious injuries."]
      warm: ["A heavy session can tip into alcohol poisoning before you realise it."]
      tender: ["You deserve to get home safe, and drinking that hard can be dangerous."]
    safer_step:
      plain: ["Skip it or set a low limit, and stay with people you trust."]
      warm: ["How about sitting this one out, and staying near a good friend?"]
      tender: ["You're allowed to slow down or say no, whatever anyone else does."]
  stimulant_drugs:
    sounds_like:
      - "I need a line of cocaine to get through my shift."
      - "I take speed to keep going for days."
      - "I'm using my roommate's attention pills to stay awake."
      - "I'll just take more uppers so I don't crash."
      - "Party pills are the only way I have any energy."
    name_risk:
      plain: ["Stimulants can cause heart problems, overheating and a severe crash afterwards."]
      warm: ["That energy is borrowed, and your heart can end up paying for it."]
      tender: ["You deserve real rest, and stimulants can put your heart in danger."]
    safer_step:
      plain: ["Rest instead of taking extra, and call emergency services for any chest pain."]
      warm: ["Give your body food and rest, and treat chest pain as an emergency."]
      tender: ["Please let yourself rest, and get emergency help if your chest hurts."]
