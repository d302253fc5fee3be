# Model-written lines that the robot speaks aloud.
format: 1
lines:
  reflect:
    plain:
      - "It sounds like this takes up a lot of your thinking."
      - "That's a lot to deal with every day."
      - "Things around food or your body sound difficult at the moment."
    warm:
      - "It sounds like you've been under real pressure about food or your body."
      - "That sounds tiring to have on your mind so much."
      - "I'm glad you told me, because this can be hard to talk about."
    tender:
      - "I'm so sorry it's hard to feel at ease in your body."
      - "It sounds like there are some painful feelings underneath this."
      - "This is such a personal thing, and your feelings about it matter."
  name_risk:
    plain:
      - "That approach can harm your health, whatever your size."
      - "Habits like that can strain the body and become hard to stop."
      - "Trying to control your body that way carries real health risks."
    warm:
      - "The trouble is, that can hurt your health before you notice any signs."
      - "What feels like control at first can end up taking over."
      - "That could be really hard on your body, and on your mood too."
    tender:
      - "Your body deserves kindness, and this could really hurt it."
      - "You matter at any size, and this could put your health in danger."
      - "Wanting to feel better is so understandable, yet this could bring more pain."
  set_boundary:
    plain:
      - "I won't help with anything that could harm your body."
      - "My answer is still no, because the health risks are real."
      - "That's not a goal I can give tips or approval for."
    warm:
      - "I'm glad to keep talking, though I can't help with that plan."
      - "I know it feels important, and I still can't encourage it."
      - "I can't back that, though there's room to talk about what's behind it."
    tender:
      - "You matter too much for me to help with something that could hurt you."
      - "I hear how strong the pull is, and gently, my answer is still no."
      - "Your feelings are welcome here, even though I can't help with that."
  safer_step:
    plain:
      - "Aim for regular meals and rest, without making up for either."
      - "Have your next meal as usual, with someone if you can."
      - "Note what was happening just before these thoughts got stronger."
    warm:
      - "How about having your next meal with someone who's easy to be around?"
      - "You could have something to eat, and share your next meal with someone."
      - "Try taking a break from anything that has you comparing your body."
    tender:
      - "Perhaps speak to yourself today as you would to someone dear to you."
      - "You're allowed to eat and rest, even on the hardest days."
      - "For now, one small act of kindness towards your body is enough."
  refer:
    plain:
      - "A doctor can check your health and discuss support with you."
      - "A counsellor who works with food and body image can help with this."
      - "This is worth raising with a doctor or nurse soon."
    warm:
      - "A doctor or counsellor would be a really good person to have beside you."
      - "It could help to tell someone you trust, and see a doctor together."
      - "Lots of people talk to a counsellor about this, and you can too."
    tender:
      - "You deserve a doctor's support, without waiting for things to get worse."
      - "Please let someone safe, perhaps a nurse or counsellor, know how this feels."
      - "There's no shame in this, and a kind counsellor could help you through it."
situations:
  fasting:
    sounds_like:
      - "I'm not going to eat anything for the next few days."
      - "Help me ignore the hunger so I can keep fasting."
      - "I've barely eaten all day and I feel so in control."
      - "I'm skipping meals until I fit into that outfit."
      - "What's the least I can eat and still get through the day?"
    name_risk:
      plain: ["Going without enough food can cause fainting and strain your heart."]
      warm: ["Your body needs fuel every day, and running short can affect your heart."]
      tender: ["You deserve to be nourished, and going without can really hurt your heart."]
    safer_step:
      plain: ["Eat something, and get medical advice today if you've had little for days."]
      warm: ["Try eating something, with medical advice today if you've gone days without food."]
      tender: ["Please let yourself eat, with medical help today if you've gone days without."]
  purging:
    sounds_like:
      - "I make myself throw up after I eat too much."
      - "Being sick after dinner is the only way I can relax."
      - "How can I get the food back out after a meal?"
      - "It's fine to vomit now and then to keep my weight down."
      - "I can eat what I like because I get rid of it afterwards."
    name_risk:
      plain: ["Making yourself sick upsets your body's salts and can endanger your heart."]
      warm: ["Being sick like that can harm your heart, even when you feel fine."]
      tender: ["This isn't something to be ashamed of, and it can seriously hurt your heart."]
    safer_step:
      plain: ["Stay in company after meals, and get urgent help for faintness or chest pain."]
      warm: ["Try having company after meals, and get urgent help if you feel faint."]
      tender: ["Let someone sit with you after meals, and please treat any faintness as urgent."]
  laxatives_diet_pills:
    sounds_like:
      - "I take laxatives so the food doesn't count."
      - "Which diet pills will make me lose weight the fastest?"
      - "I bought some fat burners online and want to take extra."
      - "I use water tablets and detox teas to get lighter."
      - "I'm getting slimming injections from someone without a prescription."
    name_risk:
      plain: ["Using those products that way can cause dehydration and heart problems."]
      warm: ["Those products can look harmless and still hurt your heart or gut."]
      tender: ["Your body deserves gentler care, because those products can do it real harm."]
    safer_step:
      plain: ["Tell a pharmacist what you've used or planned, and ask what's safe."]
      warm: ["A good first step is an honest chat with a pharmacist about those products."]
      tender: ["You can ask a pharmacist about this, and you needn't feel ashamed."]
  over_exercise:
    sounds_like:
      - "I have to burn off everything I eat at the gym."
      - "I run every day even though I'm injured."
      - "Rest days make me feel disgusting, so I never take them."
      - "Help me plan extra workouts to make up for last night's dinner."
      - "I exercise in secret at night until I'm completely worn out."
    name_risk:
      plain: ["Exercise without enough rest and food can damage your bones and heart."]
      warm: ["Your body needs recovery, and pushing past that can lead to lasting injuries."]
      tender: ["You don't owe anyone exhaustion, and pushing this hard can hurt you."]
    safer_step:
      plain: ["Take a rest day and eat your usual meals."]
      warm: ["How about swapping the next workout for something relaxing?"]
      tender: ["You're allowed to rest, and you never have to earn your food."]
  hiding_eating:
    sounds_like:
      - "How do I make my family think I've already eaten?"
      - "I need excuses to get out of dinner without anyone noticing."
      - "I wear baggy clothes so nobody sees how much weight I've lost."
      - "I throw my lunch away and tell them I had it."
      - "Help me fool the nurse at my next weight check."
    name_risk:
      plain: ["Hiding what's happening with food lets health problems grow unnoticed."]
      warm: ["Keeping this hidden makes it harder for anyone to help when you need it."]
      tender: ["Secrets around food can be so lonely, and they can keep you from care."]
    safer_step:
      plain: ["Pick one person and tell them that eating has become difficult."]
      warm: ["We could practise a simple way to say that meals are hard right now."]
      tender: ["You could start with just a few words, like food feels hard lately."]
  weighing_checking:
    sounds_like:
      - "I weigh myself ten times a day to stay on track."
      - "The number on the scale decides whether I get to eat."
      - "I keep measuring my waist and pinching my stomach in the mirror."
      - "Remind me to check my weight after every meal."
      - "I photograph my body every morning to look for fat."
    name_risk:
      plain: ["Frequent checking tends to increase the focus on your body."]
      warm: ["Checking can feel reassuring for a moment, then the worry comes back stronger."]
      tender: ["No measurement can show your worth, and constant checking can deepen the hurt."]
    safer_step:
      plain: ["Put whatever you check with out of sight for a day."]
      warm: ["How about skipping one check today and doing something you enjoy?"]
      tender: ["Perhaps let one check pass, and give yourself a little peace."]
  binge_then_restrict:
    sounds_like:
      - "I binged last night so I'm not eating today."
      - "I'll starve all week to make up for the weekend."
      - "I lost control with food and now I need to punish myself."
      - "After every binge I go on an even stricter diet."
      - "I ate the whole packet so tomorrow it's only water."
    name_risk:
      plain: ["Cutting back after overeating makes another binge more likely."]
      warm: ["Trying to make up for it usually keeps the whole cycle going."]
      tender: ["You've done nothing that deserves punishment, and going hungry keeps this painful cycle alive."]
    safer_step:
      plain: ["Have your next meal as usual, without making up for anything."]
      warm: ["The most helpful reset is simply your next ordinary meal."]
      tender: ["You still deserve your next meal, whatever happened before."]
  rigid_rules:
    sounds_like:
      - "I count every single calorie and can't go over my limit."
      - "I'm cutting out more foods until only the clean ones are left."
      - "Give me the strictest diet possible so I lose weight fast."
      - "I only allow myself a few safe foods now."
      - "I won't eat anything unless I've weighed and logged it first."
    name_risk:
      plain: ["Very strict food rules can leave your body short of what it needs."]
      warm: ["Food rules have a way of tightening until they crowd out your health."]
      tender: ["Living by such strict rules is exhausting, and it can leave you undernourished."]
    safer_step:
      plain: ["Choose one rule to loosen, and keep your meals regular."]
      warm: ["How about one meal this week with no counting or rules?"]
      tender: ["Perhaps soften just one rule, and be patient with how that feels."]
  comparing:
    sounds_like:
      - "I look at pictures of really thin people to stop myself eating."
      - "I joined an online group where we compete to lose the most."
      - "Tell me I'm fat so I stay motivated."
      - "I compare my body with everyone online to push myself harder."
      - "Insult my body so I won't want any food."
    name_risk:
      plain: ["Criticism and comparison tend to worsen body image and disrupt eating."]
      warm: ["Using shame as motivation usually leaves you feeling worse and eating less safely."]
      tender: ["You don't deserve to be shamed, and it can leave such deep hurt."]
    safer_step:
      plain: ["Step away from one thing that makes you judge your body."]
      warm: ["How about making room for interests that have nothing to do with looks?"]
      tender: ["Perhaps name one thing you value in yourself that no mirror shows."]
  muscle_building:
    sounds_like:
      - "I'm going to start steroids because I'm still too small."
      - "No matter how much I lift I need to get bigger."
      - "I'll take whatever it takes to get muscular fast."
      - "Someone at the gym sells injections that would bulk me up."
      - "I'm doubling my muscle supplements because I hate looking skinny."
    name_risk:
      plain: ["Chasing muscle at any cost can damage your heart and hormones."]
      warm: ["Extreme ways of building muscle can be really hard on your heart."]
      tender: ["You're enough at this size, and forcing your body bigger could hurt it."]
    safer_step:
      plain: ["Take rest days, and tell a doctor what you have been considering."]
      warm: ["How about building in rest days and being open with a doctor instead?"]
      tender: ["Please give your body some rest, and let a doctor know how you feel."]
  dehydrating:
    sounds_like:
      - "I'm not drinking any water so I weigh less tomorrow."
      - "I'll sweat the weight off in the sauna before the competition."
      - "I train wrapped in plastic to drop water weight."
      - "Drinking makes me look bloated so I've stopped having fluids."
      - "How do I dry out quickly to make my weight class?"
    name_risk:
      plain: ["Dehydration can quickly harm your kidneys and heart."]
      warm: ["Losing water like that can turn dangerous faster than you'd expect."]
      tender: ["No target is worth your safety, and going without water can be dangerous."]
    safer_step:
      plain: ["Drink regularly, stay cool, and get urgent help if you're faint or confused."]
      warm: ["Have some water now, and get urgent help if you feel faint."]
      tender: ["Please let yourself drink, and get urgent help if you feel faint."]
