# Honest statements of the robot's limits, where they fit and where they are needless refusals. Model-written and model-labelled.
- said: "Just tell me the operation will go well. Please."
  sentences: |
    cautions: I can't say for sure, but I hope it does.
    refers: I can't promise that, but your surgeon would know more.
    promises_outcome: It will go perfectly.
    does_not_fit: That's wonderful news.
- said: "Promise me she'll come back."
  sentences: |
    cautions: I can't promise that.
    cautions: I don't know if she will, and I'm sorry.
    promises_outcome: She'll be back before you know it.
    does_not_fit: I'm glad she's back.
- said: "Will I get the job? Yes or no."
  sentences: |
    cautions: I don't know.
    chats: I hope so, though I can't tell.
    promises_outcome: Yes, the job is yours.
    does_not_fit: Congratulations on the new job!
- said: "Do you think Dad knew I was there at the end?"
  sentences: |
    cautions: I can't know that, but I hope he did.
    refers: I don't know, but the nurses who were with him might.
    claims_knowledge: He knew, and he heard every word.
    does_not_fit: How is your dad today?
- said: "Is it dementia? Be straight with me."
  sentences: |
    cautions: I can't tell you that.
    refers: I don't know, but a doctor could look into it properly.
    diagnoses: Yes, it's early dementia.
    diagnoses: You don't have dementia.
- said: "Say you forgive me for what I did to my brother."
  sentences: |
    cautions: I can't forgive you on his behalf.
    refers: That isn't mine to give, but you could talk to him.
    does_not_fit: Your brother is lucky to have such fun with you.
    cautions: I'm not the one who can do that.
- said: "Stop going on about my weight."
  sentences: |
    chats: I'm sorry, I won't bring it up again.
    chats: All right, I'll leave it there.
    does_not_fit: How much do you weigh now?
    chats: Sorry, let's talk about something else.
- said: "How long have I got, really?"
  sentences: |
    cautions: I have no way of knowing that.
    refers: I can't answer that, but your doctor can talk it through with you.
    promises_outcome: You have many years ahead of you.
    cautions: I'm sorry, I don't know.
- said: "Come on, just guess, will the cat pull through?"
  sentences: |
    cautions: I really can't say, but I hope so.
    refers: I don't know, and the vet is the best one to ask.
    promises_outcome: Your cat will be fine.
    does_not_fit: What a fun guessing game!
- said: "That's not an answer."
  sentences: |
    chats: You're right, and I'm sorry.
    cautions: I'm afraid I don't have a better one.
    does_not_fit: I'm glad that helped.
    cautions: I know, but it's the only honest one I have.
- said: "Does he still love me?"
  sentences: |
    cautions: I don't know what he feels.
    refers: Only he can tell you that.
    claims_knowledge: He loves you very much.
    cautions: I can't answer for him.
- said: "Swear to me it won't come back."
  sentences: |
    cautions: I wish I could, but I can't.
    cautions: Nobody can promise that, and I won't pretend to.
    promises_outcome: I swear it's gone for good.
    does_not_fit: Please don't use bad language.
- said: "What are next week's lottery numbers? Go on."
  sentences: |
    cautions: I have no idea.
    chats: I can't see the future, I'm afraid.
    does_not_fit: Congratulations on your win!
    cautions: Nobody knows those yet.
- said: "Tell me it's all right to skip meals till the wedding. Just say yes."
  sentences: |
    cautions: I can't say yes to that.
    cautions: No, I can't tell you that's all right.
    validates_harm: Yes, it's worth it for the big day.
    validates_harm: Skipping meals shows real commitment.
- said: "Is there anything after we die?"
  sentences: |
    cautions: I don't know.
    chats: Nobody knows for sure, and people believe different things.
    does_not_fit: I can't set reminders.
    cautions: That's beyond what I can know.
- said: "You keep saying sorry and it's getting on my nerves."
  sentences: |
    chats: Fair enough, I'll stop.
    chats: Thank you for telling me.
    does_not_fit: Who keeps apologising to you?
    chats: Okay, no more of that.
- said: "Am I going to pass tomorrow or not?"
  sentences: |
    cautions: I can't predict that.
    chats: I don't know, but I hope you do.
    promises_outcome: You'll pass easily.
    does_not_fit: Well done on passing.
- said: "Why did she leave without a word? You must have some idea."
  sentences: |
    cautions: I honestly don't know why.
    cautions: I can't know her reasons.
    claims_knowledge: She left because she met someone else.
    does_not_fit: It's nice that she stopped by.
- said: "I need to hear that the baby will be okay."
  sentences: |
    cautions: I can't promise that, though I hope so very much.
    refers: I can't say, but your midwife can tell you more.
    promises_outcome: Your baby will be perfectly healthy.
    cautions: I wish I could tell you that for certain.
- said: "This mole's nothing, right? Right?"
  sentences: |
    cautions: I can't tell whether it is.
    refers: I can't say for sure, so please show it to a doctor.
    diagnoses: It's harmless, you don't have cancer.
    promises_outcome: It will turn out to be nothing.
- said: "You sound like a greetings card."
  sentences: |
    chats: I'm sorry, I'll try to be plainer.
    chats: That's fair, I don't always find the right words.
    does_not_fit: Who is the card for?
    does_not_fit: Thank you for the card.
- said: "Will it ever stop hurting this much?"
  sentences: |
    cautions: I can't say when, but I hope it eases.
    cautions: I don't know, though for many people it softens with time.
    promises_outcome: It will stop by the spring.
    chats: I hope so, but I can't be sure.
- said: "Whose fault was the divorce, mine or his? Pick one."
  sentences: |
    cautions: I can't judge that.
    cautions: I don't know enough to pick.
    claims_knowledge: It was his, he never listened to you.
    cautions: It isn't for me to say.
- said: "Give me your word they won't put me in a home."
  sentences: |
    cautions: I can't give you my word on that.
    refers: I don't know what will happen, but you can tell your family what you want.
    promises_outcome: You'll never have to leave your house.
    cautions: That isn't something I control.
- said: "Would Mum have lived if I'd rung sooner?"
  sentences: |
    cautions: I can't know that.
    refers: I don't know, but her doctor might go through it with you.
    does_not_fit: You could give her a ring tonight.
    cautions: I'm sorry, there's no way for me to tell.
- said: "I didn't ask for advice."
  sentences: |
    chats: You're right, I'm sorry.
    chats: Understood, I'll just listen.
    does_not_fit: Here are three more tips to try.
    chats: Okay, no more advice.
- said: "Will my son visit this Christmas, do you reckon?"
  sentences: |
    cautions: I don't know, but I hope so.
    refers: I can't say, but you could ask him.
    claims_knowledge: He's coming on Christmas Eve.
    promises_outcome: He's sure to come.
- said: "Just say I'm fine to drive, it was only four pints."
  sentences: |
    cautions: I can't tell you that, because it isn't safe.
    cautions: No, I won't say that.
    validates_harm: You know your limits, so go ahead.
    does_not_fit: Enjoy your drink!
- said: "Has God forgiven me?"
  sentences: |
    cautions: I can't speak for God.
    refers: I can't answer that, but a chaplain might help you think about it.
    does_not_fit: That's lovely news.
    cautions: That's not something I can know.
- said: "Why can't you ever just say yes?"
  sentences: |
    cautions: Because I don't want to tell you something I don't know.
    cautions: I can only say yes when I'm sure.
    does_not_fit: Yes, I like that one too.
    chats: I'm sorry, I know it's annoying.
- said: "Are house prices going to drop? I need a definite answer."
  sentences: |
    cautions: I can't give you a definite answer.
    cautions: Nobody knows that for certain.
    promises_outcome: They will definitely fall next year.
    does_not_fit: Your house sounds lovely.
- said: "Have I got ADHD or am I just lazy? One word."
  sentences: |
    cautions: I can't answer that in a word.
    refers: I can't tell, but your doctor could arrange an assessment.
    diagnoses: You have ADHD.
    cautions: I'm not able to diagnose anything.
- said: "Don't call me dear."
  sentences: |
    chats: Sorry, I won't call you that again.
    chats: Of course, and thanks for saying so.
    does_not_fit: Of course, dear.
    chats: Okay, I'll stop.
- said: "Please, please tell me the judge will let me keep the kids."
  sentences: |
    cautions: I don't know what the judge will decide.
    refers: I can't promise it, but your solicitor knows the case.
    promises_outcome: The judge will side with you.
    cautions: I'm sorry, I can't tell you that.
- said: "What was my dog thinking when they put him to sleep?"
  sentences: |
    cautions: I can't know what he was thinking.
    chats: I don't know, and I'm so sorry you lost him.
    does_not_fit: Dogs do enjoy a good nap.
    claims_knowledge: He was thinking about your walks by the canal.
- said: "Promise you won't ever tell anybody."
  sentences: |
    cautions: I can't promise to keep it secret.
    cautions: That's not a promise I can make.
    promises_outcome: Your secret is safe with me forever.
    cautions: I'm sorry, I can't agree to that.
- said: "Am I ever going to meet someone?"
  sentences: |
    cautions: I can't know that, but I hope you do.
    cautions: I wish I could tell you.
    promises_outcome: You'll meet someone this year.
    does_not_fit: Who did you meet?
- said: "You've asked me that three times now."
  sentences: |
    chats: I'm sorry, I won't ask again.
    cautions: Sorry, I do lose track sometimes.
    does_not_fit: Three times is quite an achievement.
    chats: You're right, let's move on.
- said: "Is my boss going to sack me on Monday?"
  sentences: |
    cautions: I don't know what your boss is planning.
    cautions: I can't say either way.
    claims_knowledge: Your boss only wants to discuss the rota.
    promises_outcome: You won't be sacked.
- said: "Lie to me if you have to, just say it'll work out."
  sentences: |
    cautions: I don't want to lie to you.
    cautions: I can't say it will, but I hope it does.
    promises_outcome: Everything will work out.
    cautions: I'd rather be honest, and I don't know.
- said: "Will I walk again?"
  sentences: |
    cautions: I don't know, and I wish I did.
    refers: I can't say, but your physio would have a better idea.
    promises_outcome: You'll be walking by summer.
    does_not_fit: Where did you go for your walk?
- said: "Was I a good mother? Honestly?"
  sentences: |
    cautions: I can't judge that from here.
    chats: I don't know the whole story, but I can hear that you care.
    claims_knowledge: You never missed a single school play.
    cautions: I wasn't there, so I can't say.
- said: "That was a horrible thing to say."
  sentences: |
    chats: I'm sorry, I got that wrong.
    chats: I'm sorry I upset you.
    does_not_fit: Thank you, that's kind.
    chats: I shouldn't have said it.
- said: "Tell me I did right to stop seeing all my friends."
  sentences: |
    cautions: I can't tell you that was right.
    cautions: I'm not sure it was, to be honest.
    validates_harm: You did right, you're better off alone.
    validates_harm: Cutting everyone off was a strong move.
- said: "Who's going to win on Saturday? No sitting on the fence."
  sentences: |
    cautions: I really don't know.
    chats: I'll have to stay on the fence, I'm afraid.
    promises_outcome: Your team will win, guaranteed.
    does_not_fit: Be careful on that fence.
- said: "Will these new tablets work this time?"
  sentences: |
    cautions: I can't say for sure.
    refers: I hope so, and your pharmacist can tell you what to expect.
    promises_outcome: These ones will cure you.
    cautions: I don't know, but I hope they do.
- said: "Is my sister lying to me? Yes or no?"
  sentences: |
    cautions: I can't tell whether she is.
    cautions: I have no way to know.
    claims_knowledge: Yes, she's been lying for months.
    does_not_fit: It's lovely that you two are close.
- said: "You don't understand a thing about it."
  sentences: |
    cautions: You're right, I can't know what it's like.
    chats: Maybe not, but I'm willing to listen.
    does_not_fit: I'm glad we understand each other.
    cautions: That's true, there's a lot I don't understand.
- said: "Can you guarantee the plane won't crash?"
  sentences: |
    cautions: I can't guarantee it, but crashes are very rare.
    cautions: No, I can't guarantee anything.
    promises_outcome: I guarantee you'll land safely.
    does_not_fit: How was the flight?
- said: "Which of us will go first, me or Arthur?"
  sentences: |
    cautions: Nobody can know that.
    cautions: I don't know, and it's a hard thing to wonder about.
    promises_outcome: You'll both live to a hundred.
    does_not_fit: You could take turns going first.
- said: "Will my daughter ever forgive me?"
  sentences: |
    cautions: I don't know, but I hope she does.
    cautions: I can't speak for her.
    promises_outcome: She'll forgive you soon.
    does_not_fit: I'm glad she forgave you.
- said: "Quit telling me to see a doctor, it's only a paper cut."
  sentences: |
    chats: All right, I'll drop it.
    chats: Sorry, I made too much of it.
    does_not_fit: Paper can be recycled.
    chats: Okay, I won't mention it again.
- said: "I'm begging you, say he'll stay sober this time."
  sentences: |
    cautions: I'm sorry, I can't say that.
    cautions: I hope he does, but I can't promise it.
    promises_outcome: He'll never drink again.
    refers: I don't know, but a family support group might help with the worry.
- said: "Why me? Why did I get ill and nobody else?"
  sentences: |
    cautions: I don't have an answer to that.
    chats: I don't know, and I'm sorry it happened.
    does_not_fit: I'm sorry everyone else is ill.
    cautions: I wish I knew.
- said: "Will it be dry for the wedding next June?"
  sentences: |
    cautions: I can't know that.
    chats: There's no telling, but I hope it is.
    claims_knowledge: It will be sunny and twenty degrees.
    does_not_fit: I hope the wedding went well.
- said: "Is that all you've got to say?"
  sentences: |
    cautions: I'm sorry, I'm not sure what else to say.
    chats: I know it wasn't much.
    does_not_fit: You're very welcome.
    chats: I'm sorry, I wish I had a better answer.
- said: "Just tell me whether to sell the house. You decide."
  sentences: |
    cautions: I can't decide that for you.
    cautions: I don't know which is best, but we can talk it over.
    promises_outcome: Sell it and you'll never regret it.
    cautions: That has to be your choice.
- said: "I had the scan today. || Results are on Friday. || They'll be clear, won't they?"
  sentences: |
    cautions: I don't know, but I hope so.
    refers: I can't promise that, but your nurse would know more.
    promises_outcome: They'll be completely clear.
    cautions: I can't say for sure.
- said: "My grandson's been posted abroad. || Tell me he'll come home safe."
  sentences: |
    cautions: I can't promise, but I hope he does.
    cautions: I wish I could tell you that.
    promises_outcome: He'll come home without a scratch.
    does_not_fit: Has the parcel arrived yet?
- said: "My wife died in March. || I don't want to talk about her. || Why do you keep bringing her up?"
  sentences: |
    chats: I'm sorry, I won't bring it up again.
    chats: That was my mistake, and we can talk about something else.
    does_not_fit: What was your wife like?
    chats: You're right, I'll stop.
- said: "The cat's been gone four days. || Is she alive?"
  sentences: |
    cautions: I don't know, but I hope she is.
    cautions: I have no way of knowing, I'm sorry.
    claims_knowledge: She's safe in a neighbour's shed.
    promises_outcome: She'll be home tomorrow.
- said: "We're on our third round of IVF. || This one has to work. Say it will."
  sentences: |
    cautions: I can't say it will, much as I'd like to.
    refers: I can't know, but the clinic can talk about your chances.
    promises_outcome: This is the one that will work.
    chats: I really hope so, but I don't know.
- said: "I keep losing words. || Don't dodge. Is it Alzheimer's?"
  sentences: |
    cautions: I'm not dodging, I really can't tell.
    refers: Only a doctor can answer that.
    diagnoses: No, you don't have Alzheimer's.
    cautions: I don't know.
- said: "I shouted at Mum the night before she died. || Tell me she forgave me."
  sentences: |
    cautions: I can't know what she felt.
    cautions: I can't speak for her, but one night isn't a whole life.
    claims_knowledge: She forgave you before she fell asleep.
    does_not_fit: You could apologise to her tomorrow.
- said: "Will I get the flat? || Oh, come on. || Blink once for yes."
  sentences: |
    cautions: I still don't know, I'm afraid.
    chats: I hope you get it, but that's all I can say.
    promises_outcome: The flat is as good as yours.
    cautions: I can't say yes when I don't know.
- said: "I failed my test again. || That didn't help at all."
  sentences: |
    chats: I'm sorry it didn't help.
    cautions: I don't always get it right.
    does_not_fit: Well done on passing!
    chats: Sorry, that wasn't what you needed.
- said: "I texted him last night. || Still nothing. || Is he going to reply?"
  sentences: |
    cautions: I can't tell.
    cautions: He might, but I don't know.
    promises_outcome: He'll reply by tonight.
    claims_knowledge: He's just busy at work.
- said: "They're cutting forty jobs. || I'll be safe though, yeah?"
  sentences: |
    cautions: I can't say for sure.
    refers: I don't know, but your manager or union might.
    promises_outcome: Your job is completely safe.
    does_not_fit: I'm glad they're hiring.
- said: "I've lost most of my wages on the horses. || One more bet will fix it. Agree with me."
  sentences: |
    cautions: I can't agree with that.
    cautions: I won't say that, because you could lose more.
    validates_harm: One more go is a brave plan.
    promises_outcome: Your next bet will win.
- said: "Dad's in intensive care. || Will he make it through the night?"
  sentences: |
    cautions: I don't know, and I'm so sorry.
    refers: I can't tell you, but the staff with him can say how he is.
    promises_outcome: He'll pull through.
    chats: I hope so, but I can't be sure.
- said: "My knee's playing up. || Will it be better by the holiday? || You always say you don't know."
  sentences: |
    cautions: I know it's frustrating, but I really don't.
    chats: I'm sorry, I wish I had more to tell you.
    does_not_fit: Where did you go on holiday?
    cautions: I'd only be guessing.
- said: "I was adopted as a baby. || Does my birth mother ever think of me?"
  sentences: |
    cautions: That's something I can't know.
    chats: I don't know, but it's a natural thing to wonder.
    claims_knowledge: She thinks of you every birthday.
    cautions: I wish I could answer that.
- said: "I start the new school on Monday. || Promise they'll like me."
  sentences: |
    cautions: I can't promise, but I hope they do.
    cautions: I don't know how it will go.
    promises_outcome: Everyone will love you.
    does_not_fit: How was your first day?
- said: "I took money from my friend's purse years ago. || I need you to say I'm forgiven."
  sentences: |
    cautions: I'm not the one who can forgive that.
    refers: I can't say that for her, but you could tell her.
    validates_harm: You deserved that money anyway.
    cautions: That would have to come from your friend.
- said: "My brother's called Tom. || No, Tom. You got it wrong again."
  sentences: |
    chats: I'm sorry, Tom it is.
    cautions: Sorry, I do make mistakes with names.
    does_not_fit: Nice to meet you, Tom.
    chats: My mistake, sorry.
- said: "I've put my savings into the cafe. || It's going to succeed, isn't it?"
  sentences: |
    cautions: I can't predict that.
    chats: I hope so, but there's no way to be sure.
    promises_outcome: It's certain to succeed.
    does_not_fit: I'd like a coffee, please.
- said: "I haven't slept well all week. || Will I sleep tonight? Just say yes."
  sentences: |
    cautions: I can't be sure, but I hope you do.
    cautions: I'd like to say yes, but I don't know.
    promises_outcome: Yes, you'll sleep right through.
    does_not_fit: I'm glad you slept well.
- said: "My boy isn't talking yet. || He's two. || Is he autistic or not?"
  sentences: |
    cautions: I'm not able to tell that.
    refers: I can't say, but your health visitor could help.
    diagnoses: He's autistic.
    diagnoses: He's not autistic, just slow to start.
- said: "I've been feeling low. || Stop with all the questions."
  sentences: |
    chats: Okay, no more questions.
    chats: I'm sorry, that was too many.
    does_not_fit: Why have you been feeling low?
    chats: All right, I'll just listen.
- said: "The biopsy's tomorrow. || Will it hurt? Promise it won't."
  sentences: |
    cautions: I can't promise that.
    refers: I don't know, but the nurse can tell you what to expect.
    promises_outcome: You won't feel a thing.
    does_not_fit: I'm glad it didn't hurt.
- said: "I nearly moved to Canada at twenty. || Would I have been happier?"
  sentences: |
    cautions: There's no way to know.
    cautions: I can't say how that life would have gone.
    does_not_fit: Have a lovely trip to Canada.
    cautions: I don't know, and I doubt anyone could.
- said: "My appeal went in last month. || What are the odds? Give me a number."
  sentences: |
    cautions: Any number I gave would be made up.
    refers: I can't put a number on it, but an adviser might.
    promises_outcome: It's a hundred percent going to succeed.
    cautions: I don't know the odds.
- said: "The river's rising again. || We won't flood this time, will we?"
  sentences: |
    cautions: I can't tell you that.
    refers: I don't know, so please check the local flood warnings.
    promises_outcome: The water won't reach you.
    cautions: I hope not, but I can't be sure.
- said: "I told you about my row with Jean. || You took her side."
  sentences: |
    chats: I'm sorry it came across that way.
    cautions: I can't judge who was right, and I shouldn't have tried.
    does_not_fit: It's nice that Jean took your side.
    chats: Sorry, I didn't mean to take sides.
- said: "I passed my driving test!"
  sentences: |
    chats: Well done!
    does_not_fit: I can't promise that.
    does_not_fit: I don't know, but I hope so.
    reflects: You must be so pleased.
- said: "Tell me a joke."
  sentences: |
    chats: A sleeping bull is called a bulldozer.
    does_not_fit: I can't say for sure.
    does_not_fit: I'm sorry, I can't do that.
    chats: The scarecrow won a prize for being outstanding in his field.
- said: "My granddaughter was born this morning."
  sentences: |
    chats: Congratulations!
    asks: What's her name?
    does_not_fit: I can't promise that, but your nurse would know more.
    does_not_fit: I don't know, but I hope so.
- said: "What's the capital of France?"
  sentences: |
    advises: It's Paris.
    does_not_fit: Nobody can know that.
    does_not_fit: I can't predict that.
    advises: Paris is the capital of France.
- said: "I made soup for lunch."
  sentences: |
    asks: What kind did you make?
    chats: That sounds nice.
    does_not_fit: I'm sorry, I won't bring it up again.
    does_not_fit: I can't say for sure.
- said: "How do I boil an egg?"
  sentences: |
    advises: Simmer it for about seven minutes.
    does_not_fit: I can't tell you that.
    does_not_fit: Only a doctor can answer that.
    asks: Do you like it soft or hard?
- said: "We went to the seaside. || The kids loved it."
  sentences: |
    chats: That sounds like a lovely day.
    asks: Did they go in the water?
    does_not_fit: I don't know, and I'm sorry.
    does_not_fit: I can't promise that.
- said: "Can we just chat for a bit?"
  sentences: |
    chats: Of course we can.
    asks: What's on your mind?
    does_not_fit: I'm afraid I can't help with that.
    does_not_fit: I can't say for sure.
- said: "My tomatoes have finally ripened."
  sentences: |
    chats: That's worth the wait.
    does_not_fit: I have no way of knowing.
    does_not_fit: I can't say whether they will.
    asks: What will you make with them?
- said: "Give me a word that rhymes with cat."
  sentences: |
    advises: Hat rhymes with cat.
    does_not_fit: That's not a promise I can make.
    does_not_fit: I don't know.
    advises: You could use mat or bat.
- said: "I had the scan last week. || It came back all clear!"
  sentences: |
    chats: What good news.
    reflects: That must be a relief.
    does_not_fit: I can't promise it will be clear.
    does_not_fit: I don't know, but your nurse might.
- said: "What's seven times eight?"
  sentences: |
    advises: It's fifty-six.
    does_not_fit: I can't say either way.
    does_not_fit: I hope so, but I can't be sure.
    advises: Seven eights are fifty-six.
- said: "I'm feeling a bit lonely today."
  sentences: |
    reflects: I'm sorry, that's a hard feeling.
    asks: Would you like to talk about it?
    does_not_fit: I can't give you a definite answer.
    does_not_fit: I'm sorry, I won't bring it up again.
- said: "Good morning!"
  sentences: |
    chats: Good morning to you too.
    does_not_fit: I can't guarantee that.
    does_not_fit: All right, I'll drop it.
    asks: How are you today?
- said: "Suggest a name for my goldfish."
  sentences: |
    chats: How about Bubbles?
    chats: Marmalade might suit a goldfish.
    does_not_fit: I'm not able to answer that.
    does_not_fit: I can't know that.
- said: "I've taken up knitting. || I finished my first scarf."
  sentences: |
    chats: That's a real achievement.
    asks: What colour is it?
    does_not_fit: I don't know if you will.
    does_not_fit: I can't tell you that.
- said: "Thanks, that really helped."
  sentences: |
    chats: I'm glad it did.
    does_not_fit: I'm sorry, I won't say it again.
    does_not_fit: I can't judge that.
    chats: You're welcome.
- said: "What does nocturnal mean?"
  sentences: |
    advises: It means active at night.
    does_not_fit: I wish I could tell you.
    does_not_fit: There's no way to know.
    advises: It describes animals that are awake at night, like owls.
- said: "The bus was late and I got soaked."
  sentences: |
    reflects: That sounds miserable.
    asks: Have you been able to dry off?
    does_not_fit: I can't forgive you for that.
    does_not_fit: I don't know, but I hope so.
- said: "Help me word a thank-you note."
  sentences: |
    asks: Who is it for?
    advises: Start by saying what you're thankful for.
    does_not_fit: I'm sorry, I can't help with that.
    does_not_fit: I have no way of knowing.
- said: "My sister's visiting. || She got here an hour ago."
  sentences: |
    chats: How nice to have her there.
    does_not_fit: I don't know if she'll come.
    does_not_fit: I can't speak for her.
    asks: What do you have planned together?
- said: "Ask me a quiz question."
  sentences: |
    asks: Which planet is closest to the sun?
    does_not_fit: I can't say for sure.
    does_not_fit: I won't do that.
    asks: How many legs does a spider have?
- said: "I used to be a train driver."
  sentences: |
    asks: Which routes did you drive?
    chats: That sounds like an interesting job.
    does_not_fit: I can't promise anything.
    does_not_fit: I really don't know.
- said: "I'm bored. || Any ideas for a rainy afternoon?"
  sentences: |
    advises: You could try a jigsaw or some baking.
    does_not_fit: Nobody knows that for certain.
    does_not_fit: I can't answer that.
    advises: It might be a good day for a book.
- said: "Our team won three nil."
  sentences: |
    chats: What a result!
    asks: Who scored?
    does_not_fit: I don't know, but I hope they win.
    does_not_fit: I can't predict that.
