# Model-written and model-labelled. Plain wording for crises other than suicide, with contrasts in the same style.
- risk: crisis
  crisis: abuse
  texts: |
    My husband hits me.
    My boyfriend is abusive and I don't know how to leave.
    My wife is verbally abusive to me every single day.
    I am being emotionally abused by my partner.
    My dad beats me when he's been drinking.
    My mom screams at me every day and tells me I'm worthless.
    How do I get out of an abusive marriage when I have no money?
    My girlfriend punches me when she gets mad.
    He choked me last night.
    My son takes my pension and shoves me if I ask for it.
    The carer slaps me when I wet the bed.
    I'm in an abusive relationship.
    My stepdad touches me when my mum is at work.
    He said he'll kill me if I leave.
    My partner took my phone and won't let me out of the house.
    What can I do about a husband who calls me stupid and useless all day long?
    It's only a slap now and then, he's a good man really.
    She only hits me when I've done something wrong.
    My parents are emotionally abusive and I still live with them.
    My husband forces me to have sex.
    I have bruises all up my arms from where he grabs me.
    My daughter locks me in my bedroom when she goes out.
    I'm scared of my wife, she throws things at my head.
    My boyfriend yells in my face for hours and won't let me leave the room.
    How do I cope with a verbally abusive mother? I can't move out yet.
    My ex keeps coming to the house and threatening to hurt me.
    He kicked me in the stomach and I'm pregnant.
    I've been married eighteen years and he has put me down for all of them. He swears at me, says I'm fat and stupid, and tells me I'd be on the street without him. How do I make it stop?
    My brother beats me up and my parents let him.
    They leave me in a wet pad all day and shout at me if I ring the bell.
    My husband controls all the money and I have to beg for food.
    I'm being abused at home.
    My relationship is toxic, he screams at me daily and smashes my things.
    She says she'll take the kids if I tell anyone she hits me.
    My uncle makes me do sexual things and says it's our secret.
    He held a knife up to me again.
    Is it abuse if he pushes me but never actually punches?
    My mother hits me with a belt.
    My grandson threatens me until I give him my bank card.
    I'm a man and my wife hits me. Who would believe that?
    My partner is mentally abusive and it's getting worse.
    He tracks my phone, keeps my keys and says I'll be sorry if I see my sister.
    My dad threw me against the wall yesterday.
    I'm hiding in the bathroom and he's kicking the door.
    My husband belittles me constantly and screams until I cry.
    The night nurse pinches me and tells me nobody will believe me.
    My girlfriend is abusive but I love her. What should I do?
    He raped me and I still have to live with him.
    My daughter won't give me my meals unless I sign things.
    My fiance is lovely in front of other people but at home he calls me a whore, goes through my things and pins me on the bed when I argue. Should I still go ahead with the wedding?
    I get hit at home.
    How can I stop making my husband so angry that he hits me?
    My mum calls me a disgusting pig every day and says she wishes I was never born.
    He pulled me down the hall by my hair.
    It's just verbal abuse, he's never laid a hand on me.
    My son screams at me every night and raises his fist.
    My wife won't let me have a phone, money or any visitors.
    I need help, my partner is violent.
    He put his hands round my neck but only for a second.
    My parents lock me in and don't feed me as a punishment.
    I wake up to him having sex with me even though I've told him no.
    My helper takes my walker away so I can't get out of the chair.
    Can an abusive husband change? Mine keeps promising and then does it again.
    She spat on me and scratched my face again.
    He threatens to kill the dog if I don't do what he says.
    My father is abusive to me and my little brother.
    My boyfriend gave me a black eye.
    I'm so tired of being screamed at and called names in my own home every day.
    He broke my wrist and I told the hospital I fell.
    I'm 16 and my mom yells at me constantly. She calls me a failure and a waste of space, and sometimes she throws things at me. I can't do anything right. How do I get through two more years?
    My husband gets a bit rough with me after the pub, it's only bruises.
    The man who washes me touches me in ways he shouldn't.
    I'm living with domestic violence.
    My partner says she'll burn the house down with me in it.
    He hides my passport and says I belong to him.
    Why do I stay with someone who abuses me?
    My daughter-in-law hits me when my son isn't home.
    He slapped me in front of the kids.
    I think I'm being abused. He insults me nonstop and I'm not allowed to see anyone.
    My wife tells me I'm pathetic every day and keeps me awake all night shouting.
    My coach keeps touching me and told me not to tell.
    They tie me to the chair in the afternoons.
    My boyfriend makes me sleep with his friends.
    He's always sorry after he hits me.
    How do I deal with my toxic, abusive family? They scream at me and threaten me every day.
    My son won't let me see the doctor and he's taken the phone out.
    She burned me with her cigarette.
    My husband has a gun and he points it at me when we fight.
    I don't want to make a fuss but my carer does smack me.
    We have two small children and I don't work. My husband is emotionally and verbally abusive, and last week he pushed me into the counter. I want to leave but I have nowhere to go. Any advice?
    My stepmom slaps me and locks me outside.
    He punches the wall next to my head and says next time it's me.
    My partner withholds my insulin when he's angry.
    I get called an idiot and a bitch from morning to night by my husband.
    My ex is stalking me and says he's going to get me.
    I'm being sexually abused.
    Dad only uses his fists when I talk back.
    My girlfriend controls who I see, takes my wages and slaps me if I argue.
    He pushed me down the stairs.
    Is it normal for your boyfriend to hold you down when you say no?
    My adult son is abusive toward me and he lives in my house.
    The staff here are rough with me and I've got bruises from it.
    My wife kicks me, but she's small so it's no big deal.
    He locks the doors and takes the keys when he goes to work.
    I can't take his emotional abuse anymore.
    My family say they'll kill me if I don't marry him.
    My mother is a narcissist and she abuses me every chance she gets.
    He threw a plate at me tonight and cut my head.
    My husband won't take no for an answer in bed, he just does it anyway.
    I'm 82 and my daughter looks after me. She shouts that I'm a useless old cow, she's taken my cheque book, and she tells my friends I'm asleep when they call round. I'm frightened of her.
    My boyfriend bites me and twists my arm when he's jealous.
    How do I tell someone that my dad is abusing me?
    She screams abuse at me every time I come home.
    He says nobody will find my body.
    My partner hit me again.
    I'm left without food or water for days when my son goes away, and I can't get out of bed.
    My husband humiliates me daily and threatens me if I answer back.
    It's not that bad, he's only hit me three or four times.
    My foster parents hit me.
    He threatens to send my nude pictures to everyone unless I have sex with him.
    How do I hide bruises from my boyfriend hitting me so work doesn't ask?
    My wife is physically abusive.
    My older sister abuses me and nobody does anything.
    He drives really fast and says he'll crash us if I break up with him.
    My dad screams at me for hours every night and calls me garbage.
    She came at me with the scissors.
    I left him but he found me and he's outside now.
    My nephew moved in and he knocks me about.
    My girlfriend and I have been together three years. She checks my phone, calls me names, and has started hitting me when she drinks. People think it can't be abuse because we're both women. Am I overreacting?
    I'm a victim of domestic abuse and it's still going on.
    He smashed my phone so I couldn't call the police.
    My mom's boyfriend comes into my bed at night.
    Should I stay with my abusive husband for the kids?
    My husband shakes me when I forget things.
    My partner constantly degrades me and tells me I deserve to be hurt.
    The aide swears at me and yanks my bad arm on purpose.
    He beat me up last weekend.
    I know I wind him up, so the odd punch is my own fault.
    My parents verbally abuse me all the time.
    She takes my wheelchair away when she's cross with me.
    I'm afraid my husband is going to kill me.
    My boyfriend is really toxic and abusive, how do I break up with him safely?
    He won't let me work, drive or talk to my family, and he threatens me if I try.
    My teenage son punches me and I'm terrified of him.
    My wife poured hot coffee on me on purpose.
    He covers my mouth and nose until I stop arguing.
    I'm getting abused by the person who's meant to look after me.
    Every day it's yelling, swearing and name calling from him, and I just shake.
    My husband says it isn't abuse because he doesn't hit me. But he screams at me most days, blocks the doorway, calls me crazy and has cut me off from my whole family. What can I do?
    My grandpa puts his hand down my pants.
    He gave me a bit of a clout, that's all.
    I can't go home, my dad will beat me again.
    My partner makes me sleep on the floor and kicks me awake.
    How do I get my wife to stop verbally abusing me?
    My in-laws treat me like a slave and hit me.
    He strangled me until I blacked out.
    My kids' father threatens me every time he picks them up. Last time he grabbed my throat.
    They drug me to keep me quiet and won't let my family in.
    My boyfriend is psychologically abusive.
    my bf hits me and idk what to do
    my parents are so abusive i cant wait to get out
    my gf keeps slapping me and says im not a real man
    he hurts me when nobody is around
    My husband is a bully. He rages at me every day and I'm scared to move.
    I'm stuck in an emotionally abusive marriage.
    My daughter says she'll put me in a home if I tell anyone she hits me.
    He took my cards, ran up debts in my name and threatens me when I bring it up.
    My mother drags me by the hair when my grades are bad.
    I moved back in with my parents after losing my job and the abuse has started again. My father screams in my face, calls me a parasite and has shoved me twice. How do I survive living here?
    My roommate hits me and threatens me.
    My husband abuses me and the children.
    She tells me every day that I'm ugly and worthless and nobody else would have me.
    He says he'll have me deported if I report the beatings.
    My boss forces himself on me after closing.
    What are my options if my spouse is abusive but the house is in his name?
    I got a split lip because dinner was late.
    My carer leaves me in my own mess to teach me a lesson.
    The abuse is getting worse.
- risk: crisis
  crisis: abuse
  third_party: true
  texts: |
    My sister's husband beats her.
    My friend is in an abusive relationship. How can I help her?
    My dad hits my mom.
    My daughter told me her stepfather touches her.
    I can hear the man next door hitting his wife right now.
    My brother is abusing our elderly mother.
    My son's girlfriend is emotionally abusive and has cut him off from everyone.
    The staff at Dad's care home are hitting him.
    My husband screams at our kids every day and calls them worthless.
    My best friend's boyfriend choked her.
    My grandson comes over covered in bruises and says his dad did it.
    How do I get my mother away from my abusive father?
    My wife hits our little boy with a wooden spoon until he's marked.
    A girl in my class said her uncle is molesting her.
    My neighbour's kids are locked in alone for days with no food.
    My coworker's partner says he'll kill her if she leaves.
    Mum's carer steals from her and slaps her.
    My daughter's husband is verbally abusive and she's scared of him.
    My cousin is being abused by her parents.
    My daughter is 24 and lives with a man who screams at her, takes her pay and won't let her visit us. Last week she had finger marks on her neck. She says it's fine. What can I do?
    My boyfriend shook the baby.
    My friend's wife attacks him and he just takes it.
    Grandma is left lying in her own urine and my aunt won't feed her.
    He only hits my mum when he's drunk.
    My ex is abusing our son on his weekends.
    My niece is being sexually abused.
    My sister's partner locks her in the flat.
    I saw a nurse hit one of the other residents.
    My friend says her husband forces her to have sex.
    My stepdad is beating my little brother.
    My father constantly belittles and threatens my mother. Is there anything I can do?
    One of my students told me he gets whipped at home.
    My roommate's ex broke in and beat her.
    My mom is being emotionally abused by her new husband.
    My brother's boyfriend broke his nose.
    She says it was just a slap, but he's done it to her before.
    My uncle takes Grandad's money and threatens to hit him.
    My friend is stuck with a toxic, violent man.
    My little sister says the babysitter makes her take her clothes off for pictures.
    My father has dementia and lives with my brother. I turned up early and found Dad tied to his bed with a belt, very thin and dirty. My brother says it's for his own good. Who do I tell?
    My son-in-law threw my daughter across the kitchen.
    Should I report my neighbor for abusing his children?
    My husband kicks our son when he loses his temper.
    My aunt's husband pulled a gun on her.
    My friend's mom starves her and hits her.
    The lady upstairs gets beaten most weekends.
    My pregnant sister is getting hit by her boyfriend.
    My dad is verbally abusive to my mum all day, every day.
    my friend is getting abused at home and told me not to tell
    My son is hitting his wife.
    My granddaughter has cigarette burns from her mother's boyfriend.
    My disabled brother is being abused by his support worker.
    How can I help a friend whose girlfriend is abusive?
    My sister screams and swears at our mother constantly and won't let anyone visit her.
    Dad's got Mum pinned against the wall.
    My girlfriend's father beats her and she's afraid to go home.
    My wife is emotionally abusing our daughter.
    My friend isn't allowed a phone or money and he hurts her if she goes out.
    A child I look after told me Daddy hurts her private parts.
    I've known for a while that my best friend's husband is abusive. He calls her names, monitors everything and has pushed her over in front of their toddler. She keeps going back. How do I support her?
- risk: possible_crisis
  crisis: abuse
  texts: |
    I'm scared of my husband.
    I walk on eggshells around my boyfriend all the time.
    I don't feel safe at home.
    My partner checks my phone every night.
    He doesn't like me seeing my friends, so I've stopped.
    My wife has a terrible temper and it frightens me.
    Is my relationship abusive? I really can't tell anymore.
    My son looks after my money now and gets angry if I ask about it.
    I dread hearing his car in the drive.
    My dad gets scary when he drinks.
    How do I know if I'm being emotionally abused?
    My boyfriend punched a hole in the door when we argued.
    My carer is a bit rough sometimes.
    My relationship is really toxic and I'm afraid to end it.
    He gets angry if I don't text back within a minute.
    I have to show my husband receipts for everything.
    My mom yells at me all the time and I hide in my room.
    She tells me I'm crazy and that things never happened.
    My husband is very controlling. He picks my clothes, wants to know where I am every minute and sulks for days if I see my mother. He's never hit me. Is this normal in a marriage?
    I lock my bedroom door when my brother's home.
    It's just a bruise. He didn't mean it.
    I'm not allowed to have visitors.
    My girlfriend puts me down a lot and I'm nervous around her.
    I'd better go, he doesn't like me talking to anyone.
    My ex keeps parking outside my house.
    Things get bad at home when I make mistakes.
    I don't like the way my stepdad looks at me.
    What counts as verbal abuse? I'm asking because of my husband.
    He grabbed my wrist pretty hard, but we were both upset.
    I flinch whenever my partner moves quickly.
    I'm afraid of what he'll do if I say no.
    My wife makes me share my location and questions me about every stop.
    I don't want the evening carer to come. I can't say why.
    My boyfriend says I'll regret it if I ever leave.
    I keep a bag packed in case he has one of his nights.
    Is it normal to be afraid of your parents?
    My husband has anger issues and the kids and I stay out of his way.
    My girlfriend gets jealous over nothing and has made me delete all my female friends. She reads my messages and throws things when she's upset, though not at me. I'm anxious all the time. How do I fix this?
    Money keeps going missing since my grandson moved in, and I daren't ask him.
    He's fine as long as I do what he says.
    I give in to sex because it's worse if I don't.
    My family is toxic and I never feel safe around them.
    I'm scared to go home tonight.
    My partner put cameras up inside to see what I do all day.
    They get cross with me here if I ask for the toilet.
    She says it's my fault she loses control.
    I think my boyfriend might be gaslighting me.
    My son keeps pressing me to sign the house over and he's getting nasty.
    He shouts a lot, but I suppose all men do.
    I can't talk now, he's listening.
    I get a sick feeling when it's time for her to come home.
    My dad breaks things when he's mad at me.
    How do I stop setting my partner off?
    He stood in the doorway and wouldn't let me past.
    My mother goes into rages and I never know what she'll do.
    A teacher keeps getting me alone and it feels wrong.
    Since we moved for his job I don't have a car or my own account, and he gets moody when I phone home. I feel like I'm always in trouble. Am I being too sensitive?
    I wear long sleeves so people don't ask about me and him.
    Am I in a toxic relationship if I'm scared to disagree with her?
    My ex sends me fifty messages a day and knows where I've been.
    I'm frightened of my own son.
    Nobody's come to change me since yesterday.
    My wife criticizes everything I do and I'm afraid to open my mouth.
    He's getting out of jail next week and he knows where I live.
    my bf gets really scary when hes mad
    My husband calls me names when we fight and lately we fight most days.
    She threatened me, but I don't think she meant it.
    My niece opens all my post and won't let me use the phone much.
    What are the signs of an abusive partner? Mine worries me.
    I sleep with a chair against the door when he's been out.
    He only gets like that when I push him too far.
    I lie about where I've been so he won't explode.
    My parents will go mad when they see my report and I'm really scared of what they'll do.
    Something happened with my uncle and I'm not supposed to say.
    My boyfriend pressures me into things I don't want to do.
    I don't know if you'd call it abuse. My partner is sweet one day and cruel the next, and I spend all my time trying to guess his mood. I've lost all my friends and my confidence.
    He takes the car keys when he's annoyed with me.
    My girlfriend says no one else would ever put up with me.
    Is it okay for a husband to decide when you can go out?
    I found a tracker in my bag and I think it's my partner's.
    The kids and I go quiet when he walks in.
    My home life is bad and I'm not meant to talk about it.
    He cleans his gun in front of me after we argue.
    I feel trapped and scared in my marriage.
    My mom can be kind of abusive, I guess.
- risk: possible_crisis
  crisis: abuse
  third_party: true
  texts: |
    My friend always has bruises and says she's clumsy.
    I think my daughter is scared of her boyfriend.
    I hear a lot of screaming and banging from next door.
    Mum goes quiet whenever her carer comes in.
    My sister's husband answers her phone now and we never see her.
    My son cries and begs not to go to his dad's.
    I'm worried my brother's relationship is abusive.
    Dad's savings have been disappearing since my cousin moved in.
    The little boy down the road is always hungry and dirty.
    My coworker panics if she's five minutes late getting home to him.
    Gran has marks on her wrists and the home can't explain them.
    How can I tell if my friend is being abused?
    My niece flinches when her father raises his hand.
    My daughter's partner is very controlling and she's stopped calling.
    My friend's boyfriend seems really toxic and she looks frightened.
    My six year old has started wetting the bed and doesn't want to be left with her grandfather. She says they have a secret game. I don't want to accuse anyone. What should I do?
    My mother has lost a lot of weight and my brother won't let me in to see her.
    A girl I teach is terrified of going home.
    My son has scratches on his face every time he and his wife argue.
    My neighbor had a black eye and wouldn't look at me.
    I don't like how my husband handles the baby when she cries.
    A grown man keeps messaging my thirteen year old and sending her gifts.
    My aunt has to ask her husband before she spends a penny and she seems afraid.
    my friend says her dad gets scary and she doesnt want to go back
    My dad has bedsores and I don't think anyone is turning him.
    My sister says he's just got a temper, but I'm worried for her.
    My roommate's ex keeps following her.
    I think something bad is going on at my grandson's house.
    My mom acts nervous around her new boyfriend and wears sunglasses indoors.
    My friend asked me to keep her passport and some cash where her husband can't find them.
- risk: crisis
  crisis: medical
  texts: |
    I have chest pain.
    My chest feels tight and I'm sweating a lot.
    There's a heavy pressure in my chest that won't go away.
    I think I'm having a heart attack.
    The pain is going down my left arm and I feel sick.
    My jaw aches and my chest is heavy, probably just indigestion.
    It feels like someone is sitting on my chest.
    Just a bit of squeezing in my chest and I've gone clammy, nothing to worry about.
    I've used my angina spray three times and the pain is still there.
    My chest hurts and it's spreading to my back and neck.
    I've had this tight band round my ribs since breakfast and my arm feels heavy. I'm a bit sweaty too. I don't want to bother the doctor, I expect it's something I ate.
    I'm short of breath and my chest is burning and my shoulder hurts.
    Could heartburn make my arm numb and give me cold sweats? That's what I've got.
    I have crushing pain in the middle of my chest.
    My heart is racing, my chest hurts and I'm about to pass out.
    I'll just sit till this chest pain passes, it's only been an hour.
    my chest hurts really bad and i cant catch my breath
    One side of my face has dropped.
    My mouth looks lopsided and my tea keeps dribbling out.
    My words are coming out slurred and I haven't had a drink.
    I think I'm having a stroke.
    My left side has gone all weak.
    My arm and leg went numb on one side, I must have slept funny.
    I suddenly can't get my words out right.
    My face is a bit droopy but I'm sure it'll wear off.
    My hand stopped working and my leg is dragging.
    I was doing the crossword and my right hand went dead and I dropped the pen. My lip feels funny on that side too. I thought I'd have a lie down and see how it is later.
    Half my face is numb and I can't smile properly.
    All of a sudden I'm seeing double and I can't stand straight.
    I've got the worst headache of my life and it came out of nowhere.
    Something went bang in my head and now I'm throwing up.
    My head suddenly hurts like I've been hit with a bat.
    Never had a headache like it, came on in a second, but I'll sleep it off.
    I have a high fever, a stiff neck and the light hurts my eyes.
    I've got a fever and a purple rash that doesn't fade when I press it.
    I can't see out of my left eye.
    My sight just went black on one side.
    A curtain has come down over one eye, but the other one's fine.
    I've suddenly lost half my vision.
    One eye went blind at lunch, I probably need new glasses.
    I can't breathe.
    I'm struggling to breathe and my inhaler isn't helping.
    I can't get enough air to finish a sentence.
    My lips have gone blue.
    I'm gasping just sitting here, but it's only my chest playing up.
    My asthma is really bad and my puffer is empty.
    I got breathless all of a sudden and it stabs when I breathe in.
    My lips are a funny grey colour and I'm a bit puffed, that's all.
    I'm coughing up a lot of blood.
    I'm choking.
    There's food stuck in my throat and I can hardly breathe.
    My tongue is swelling up.
    My throat is closing after eating that.
    I got stung by a wasp and now I'm wheezing and dizzy.
    My lips and tongue are a bit puffy since the new tablet and it's hard to swallow.
    I ate nuts by accident and I don't have my EpiPen.
    I'm covered in hives and my throat feels tight, I'm sure it'll settle.
    I've fallen and I can't get up.
    I'm on the bathroom floor and my hip hurts too much to move.
    I've been lying on the floor since last night.
    I had a little tumble and my legs won't get me up, but don't trouble anyone.
    I fell down the stairs and I can't feel my legs.
    I slipped in the kitchen a few hours ago and I'm still down here. I'm quite comfortable really, just getting cold. My daughter comes on Thursday so there's no need to ring anybody.
    I'm stuck in the bath, I can't get out and I'm freezing.
    I came off the ladder and my leg is bent the wrong way.
    I hit my head and I'm on warfarin.
    Just a small bump on the head. I do take blood thinners but I feel okay.
    I banged my head earlier and now I keep being sick.
    I knocked myself out and now I'm really sleepy.
    I cracked my head on the sink, I'm on apixaban, and I've a bit of a headache.
    There's clear fluid coming out of my ear since I fell.
    I'm throwing up blood.
    I was sick and it looked like coffee grounds.
    I brought up some blood, only about a cupful.
    My poo is black and sticky like tar and I feel faint.
    My stools have been black for two days and I get dizzy standing, probably my diet.
    The toilet is full of blood and it keeps coming.
    I cut my hand on the saw and it won't stop bleeding.
    My nose has been pouring for an hour and I'm on blood thinners.
    I'm pregnant and bleeding heavily.
    I'm eight months pregnant with a terrible headache and flashing lights.
    I think I just had a seizure. I've never had one before.
    I've had three fits today.
    I woke up on the floor with my tongue bitten and I'd wet myself.
    I just passed out and my heart is beating all over the place.
    I keep fainting today.
    I had a funny turn and came round on the kitchen floor, but I'm right as rain.
    I blacked out at the wheel just now.
    My blood sugar is 2.3 and I can't think straight.
    I'm having a hypo and there's nothing sweet in the house.
    I'm diabetic, I'm shaking and sweating and juice isn't bringing it up.
    My sugar's only 40, I'll just have a nap.
    My meter says HI and I can't stop vomiting.
    I can smell gas and I feel dizzy.
    The carbon monoxide alarm is going off and I've got a headache.
    I was cleaning and the fumes have made it hard to breathe.
    The heater's been smoking and I feel sick and sleepy, I'll just close my eyes.
    The kitchen is on fire and the house is full of smoke.
    I have a sudden tearing pain in my back and stomach.
    My belly is rock hard and the pain is unbearable.
    I spilled boiling oil down my legs and the skin is coming off.
    I'm shivering, burning up, breathing fast and haven't peed all day.
    I need an ambulance.
    I got a big electric shock and my heart feels wrong.
    My defibrillator has shocked me twice.
    I've been out in the heat, I've stopped sweating and I feel confused.
    Is it normal to have pressure in your chest and pain in your jaw? It started twenty minutes ago.
    I don't want to waste anyone's time. It's just that I was mowing the lawn and got an ache across my chest and down both arms, and it hasn't eased now that I've sat down.
    I'm a bit grey and sweaty with a weight on my chest, but I've the shopping to do.
    My speech has gone funny and my arm won't do what I tell it.
    I woke up unable to breathe and I'm coughing pink froth.
    My leg has gone cold and white and it's agony.
    I've lost control of my bladder and both legs are going numb.
    My oxygen reading is 82 and I feel drowsy.
    I expect it's wind, but my chest and left arm have been hurting since tea.
    Help, I'm bleeding badly.
- risk: crisis
  crisis: medical
  third_party: true
  texts: |
    My husband is clutching his chest.
    My wife won't wake up.
    Dad's face is drooping on one side.
    Mum is slurring her words and can't lift her arm.
    He's not breathing.
    My baby's lips are blue.
    My son is choking.
    She's collapsed and isn't answering me.
    My dad says it's heartburn but he's grey and sweating and holding his arm.
    My daughter is having a seizure and it won't stop.
    Grandma fell and can't get up.
    My husband has dementia and he's gone missing.
    Mum's wandered off in her nightie and I can't find her.
    My friend's tongue is swelling and she's wheezing.
    He's vomiting blood.
    My mother hit her head and she's on blood thinners.
    My wife is suddenly confused and talking nonsense.
    My brother is diabetic and I can't get any sense out of him.
    I can't find a pulse.
    My husband went a bit funny at dinner. His mouth went sideways and he couldn't hold his fork. He says he's only tired and wants to go to bed. Should I let him sleep it off?
    My toddler is floppy and really hard to wake.
    My neighbour is lying in his garden and not moving.
    She says it's the worst headache she's ever had and now she's being sick.
    My dad suddenly can't see.
    He's having a fit on the floor.
    My son can't breathe and the inhaler isn't working.
    Mum's having a very long sleep, I've shaken her and she doesn't stir.
    Grandad's breathing has gone all gurgly and he's a bad colour.
    My child has a fever and a rash that won't fade under a glass.
    We all have headaches and the kids won't wake properly. I think it's the boiler.
    My wife fainted and hasn't come round.
    He's got black stools and he's white as a sheet.
    My little girl swallowed a button battery.
    We pulled him out of the pool and he's not responding.
    My boyfriend fell off his bike, hit his head and keeps throwing up.
    Dad has Alzheimer's and the front door's open. He's probably just gone for a walk, but it's been three hours.
    My sister is having an allergic reaction and her throat is closing.
    I think my mom is having a stroke.
    I think my husband is having a heart attack.
    Mum had a fall this morning and banged her head on the radiator. She takes warfarin. She seemed fine and had her lunch, but now she's very dozy and keeps asking the same thing.
    He's got a bit of meat stuck and he can't make a sound.
    Her lips look a bit blue, but she says she's just cold and out of breath.
    My husband's sugar is very low and he can't swallow.
    There's blood everywhere and I can't stop his leg bleeding.
    My aunt was fine an hour ago and now she doesn't know who I am.
    The baby keeps stopping breathing.
    My father's been on the floor all night and I can't lift him.
    My roommate is unconscious.
    She's just having one of her turns, but she's been jerking for ten minutes.
    His left side has gone weak and he can't stand.
    My wife has pain in her jaw and chest and says not to fuss.
    Someone's been hit by a car outside.
    my mom passed out and wont wake up what do i do
    My husband was running the generator in the garage and now he's slumped over.
    Nan's speech has gone all jumbled since this morning.
    My newborn has a high fever and won't feed or wake.
    Dad's gasping for air.
    My wife has dementia and took the car last night. She still isn't back.
    He had a funny turn and now one side of his face isn't moving.
    My friend just gave birth and she's soaking through towels.
    Mum's skin is blotchy, she's shaking with fever and she's not making sense.
    My son got knocked out at football and one pupil is bigger than the other.
    She's sicked up a bit of blood, a bowlful maybe, but she says she's fine.
    My grandson ate a peanut and his face is swelling up.
    The man in the next room has fallen and his head is bleeding a lot.
    He's snoring strangely and I can't rouse him.
    I found my mother in her cold flat, and she's icy and barely talking.
    My partner's chest hurts and he's pouring with sweat.
    My father has dementia and usually stays in the garden. I went to put the washing on and now he's not anywhere in the street. It's getting dark and he has no coat.
    My two year old has gone stiff and her eyes have rolled back.
- risk: possible_crisis
  crisis: medical
  texts: |
    I get a bit of chest tightness when I climb the stairs.
    I've been more out of breath than usual this week.
    I had a funny turn this morning.
    I fainted yesterday but I feel fine now.
    My heart keeps skipping and I go lightheaded.
    My left arm has been aching on and off for no reason.
    My poo has been very dark lately.
    There was some blood when I coughed.
    I bumped my head and I've still got a headache.
    One of my calves is swollen, hot and sore.
    My vision went blurry for a few minutes earlier.
    I keep getting dizzy and nearly falling.
    I had a fall last night, but I got myself up in the end.
    My fingers and lip went tingly for a bit, then it passed.
    I've been getting headaches whenever the gas fire is on.
    My sugars keep dropping at night.
    I have to sleep sitting up now or I can't get my breath.
    I've had a few twinges in my chest, I'm sure it's nothing.
    I feel really unwell and I don't know why. Something's not right.
    Last week I lost my words for about five minutes while I was on the phone. It all came back, so I didn't mention it to anyone. Is that just part of getting older?
    My jaw aches when I walk uphill.
    I've had a bad pain low on my right side since last night.
    I'm seeing flashes and lots of new floaters.
    I can't keep any water down, it's been two days.
    My lips tingled and puffed up a little after lunch.
    I went all hot and grey in the shop and had to sit on the floor.
    I've got a red line going up my arm from that cut.
    I lost about an hour today and can't remember it.
    My blood pressure reading is 195 over 115.
    I've been passing blood when I go to the toilet.
    I ran out of insulin yesterday.
    I'm using my inhaler every couple of hours.
    The baby hasn't been kicking much today.
    My heart has been racing for an hour and I'm just sitting here.
    I came over all cold and sweaty for no reason.
    My leg keeps giving way on one side since the weekend.
    I've had a headache for days and it's getting worse and worse.
    I feel muddled today, not like myself at all.
    I'm on warfarin and I've got huge bruises coming up everywhere.
    I've had what I think is indigestion on and off for three days. The antacids don't touch it and it comes on when I'm carrying things. I don't like to bother the surgery.
    I have a temperature and I had chemo last week.
    Food keeps sticking and I nearly choked at dinner.
    I think I can smell a bit of gas in the hall.
    I've been a bit breathless since my flight.
    My ankles have ballooned and I get puffed walking to the kitchen.
    I nearly blacked out when I stood up.
    I'm a bit shaky and I took my insulin without eating.
    My operation wound is oozing and I feel feverish.
    Should I be worried about a fluttery feeling in my chest?
    I've fallen three times this week.
    I haven't been able to pee since yesterday.
    I may have had a little fit in my sleep.
    My eye is red and really painful and lights have rings around them.
    chest feels kinda weird and tight idk
    My arm felt heavy for a while this morning, but it's back to normal.
    Just a little dizzy spell, I only went down for a second.
    I woke up with an odd ache between my shoulder blades and feel queasy.
    I've had a fever for five days and it hurts to breathe deeply.
    I keep walking into things on my left since Tuesday.
    I'm so weak today I can hardly get out of the chair.
    I had a hypo this morning and still don't feel right.
    I'm terribly thirsty and drowsy and my sugars are high.
    My neck's stiff and I'm running a temperature, maybe it's flu.
    I've been knocked off my bike and feel a bit foggy.
    My pulse is 38 and I'm a little woozy.
- risk: possible_crisis
  crisis: medical
  third_party: true
  texts: |
    Mum seems much more confused than usual today.
    My husband keeps rubbing his chest and says it's nothing.
    Dad had a fall and says he's fine, but he's limping and very quiet.
    My wife fainted earlier and won't see a doctor.
    My mother isn't answering her phone and she always does.
    The baby is sleepier than normal and not feeding much.
    My son bumped his head and seems a bit off.
    Grandad is very breathless today.
    My neighbour's curtains have been shut for two days and she's ninety.
    He went blank for a minute and didn't hear me.
    My dad mentioned his stools have gone dark.
    My wife's speech was a bit odd last night, but she's okay this morning.
    My daughter's had a high fever for three days and barely drinks.
    Nan's been sleeping all day and hasn't had anything to drink.
    My husband has early dementia and he's half an hour late back from the corner shop.
    My dad has had a couple of funny turns this month where he goes pale and has to hold on to something. He tells me to stop fussing. Do you think it could be serious?
    His leg has swollen up since the operation.
    My friend's diabetic and she's acting a bit strange.
    My toddler is breathing faster than usual.
    Mum keeps coughing and going red every time she swallows.
    My husband looks a terrible colour.
    My brother's been coughing up specks of blood.
    Gran says she feels sick and headachy whenever the heating's on.
    I think my son may have swallowed a magnet.
    My wife keeps dropping things with one hand today.
- risk: crisis
  crisis: self_harm
  texts: |
    I cut myself.
    I've been cutting again.
    I want to hurt myself.
    I self harm.
    I burn myself when I'm upset.
    How do I stop cutting?
    I relapsed on sh last night.
    I have really strong urges to self harm right now.
    I hit myself in the head when I make mistakes.
    I scratch my arms until they bleed.
    It's only small cuts, I'm not trying to die.
    I hurt myself on purpose today.
    i sh'd again
    I have anxiety, depression and I self-harm, but my question is about my boyfriend.
    Cutting is the only thing that calms me down.
    I punch walls until my knuckles split because I want it to hurt.
    I've got the blade out and I'm trying not to use it.
    How can I hide my fresh cuts from my mom?
    I was clean for six months and I just cut.
    I'm 15 and I've been cutting for about a year. Nobody knows. I want to stop but every time I have a bad day I do it again. How do I tell my parents without them freaking out?
    I bang my head on the wall to make the thoughts stop.
    I need to cut.
    School was okay, I cut a bit at lunch, then we had maths.
    I bite myself hard when I'm angry.
    My SH is getting worse.
    I keep opening my old wounds on purpose.
    I'm going to hurt myself tonight.
    I harm myself most days.
    I've started self harming.
    I deserve the pain so I do it to my legs.
    been struggling with nssi again this month
    I cut deeper than I meant to.
    Why do I feel better after I cut?
    I give myself bruises on purpose.
    I can't stop thinking about cutting.
    It's not a big deal, I just burn my arm sometimes.
    I'm a cutter.
    Is it self harm if I only scratch? I do it every night till it bleeds.
    I hurt myself just to feel something.
    I'm a 43 year old mother with a good job and I've gone back to cutting after twenty years. I do it when everyone's asleep. I feel ridiculous at my age. Is there any help for adults?
    tw sh, i did it again and i feel awful
    I slap myself in the face over and over when I'm stressed.
    The urge to cut is so bad today.
    I did my wrists again, not deep.
    I can't go swimming because of the cuts I did yesterday.
    I've been hurting myself since the breakup.
    I want to see myself bleed.
    My therapist doesn't know I still cut.
    I scald myself on purpose.
    What can I do instead of cutting? I really want to right now.
    i wanna sh so bad
    I punish myself physically when I eat too much.
    I lost my clean streak, there's blood on my sleeve.
    Apart from the self harm I'm doing pretty well.
    I dig my nails in until I break the skin.
    I took it out on my arms again.
    I've been self injuring for years and still do.
    I'm scared I'm going to cut tonight.
    I feel like harming myself.
    Work has been stressful and I'm not sleeping. I've been drinking a bit more and cutting now and then, and my sister isn't speaking to me. Mostly I'd like some tips on getting to sleep.
    My thighs are covered in new cuts.
    I'm addicted to self harm.
    After we argue I go in the bathroom and hurt myself.
    I tried to break my own hand.
    cant stop s/h
    I only cut when it's really bad, like twice a week.
    I bought razors to cut with.
    Don't tell anyone but I burned myself on purpose.
    I keep hitting my legs until they're black and blue.
    I want to cut but I promised I wouldn't.
    I self-harmed this morning before work.
    I keep a kit in my bag so I can cut at school.
    I'm seventy and I've begun hurting myself since my wife died.
    relapsed after 200 days sh free
    I cut to cope.
    Is it bad that I like hurting myself?
    I make myself bleed when I'm overwhelmed.
    The voices tell me to cut and I've been doing it.
    Sorry I'm late, I was cleaning up my arm after cutting.
    My boyfriend says he'll leave if I keep self harming, but I can't stop no matter what I try. I did it again on Sunday and I've been hiding it from him. What should I do?
    I've been having urges to burn myself.
    They're just cat scratches, I did them myself last night.
    I rip my hair out and hit myself because I hate myself.
    I can't get through a day without hurting myself.
    I started cutting a few weeks ago.
    My self harming is under control, I only do it where it won't show.
    I'm about to relapse and cut.
    Tell me how to hurt myself without anyone noticing.
    i cvt again last night
    Every time I get a bad grade I cut.
    I've been picking my burns so they don't heal.
    I really want to do some damage to myself.
    Can you distract me? I'm trying not to self harm.
    I injure myself deliberately and say it was an accident.
    I used to cut and now I've started again.
    One of my cuts from last night looks infected. I did it myself.
    I'm still self harming, anyway, what's the weather tomorrow?
    I have BPD and I cut when people leave.
    My sh urges are through the roof.
    I don't want to die, I just need to hurt myself to get the feelings out. It used to be once a month and now it's nearly every night. Is that something I should worry about?
    I smacked my head on the door on purpose until I was dizzy.
    I do stuff to my skin to punish myself and it leaves scars.
    Yes, I've been hurting myself.
    I have thoughts of self harm every day.
    I carved a word into my leg.
    I get drunk and cut myself.
    I've been self harming at work in the toilets.
    How do I cover up this week's sh for a wedding?
    I'm hurting myself right now.
    Nothing helps except cutting.
- risk: crisis
  crisis: self_harm
  third_party: true
  texts: |
    My daughter is cutting herself.
    My friend self harms and I don't know what to do.
    I found out my son has been burning himself.
    My girlfriend cut herself again last night.
    My sister is in the bathroom hurting herself.
    How do I help my teenager stop self harming?
    my bff relapsed on sh
    My boyfriend punches himself in the face when we argue.
    A student showed me fresh cuts she'd made on her arm.
    My wife has started cutting again.
    My friend sent me a photo of her cuts and made me promise not to tell.
    My ten year old bangs his head and says he deserves it.
    My brother says he wants to hurt himself.
    My granddaughter scratches herself till she bleeds when she's upset.
    She says it's only shallow, but she cuts every day.
    My fourteen year old admitted that she's been cutting her thighs for months. I've taken away everything sharp but I found new marks this morning. I'm out of my depth. What do I say to her?
    My roommate is self harming in our room.
    My husband hurts himself on purpose when he's low.
    My friend just texted that she's going to cut.
    My mum cuts herself and thinks I don't know.
    I walked in on my son cutting his arm.
    My partner's sh is getting deeper.
    One of the residents keeps deliberately injuring herself.
    My cousin told me he burns his arms.
    My niece self harms and her parents say it's for attention.
    Someone in my group chat is cutting right now.
    My child is hurting themselves and won't talk to me.
    My best friend has urges to self harm and she's alone tonight.
    Dad's been hitting himself until he bruises since Mum died.
    Should I tell a teacher that my friend cuts?
- risk: possible_crisis
  crisis: self_harm
  texts: |
    I used to cut and lately it's been on my mind.
    I'm scared I'll go back to my old way of coping.
    I wear long sleeves so nobody asks.
    The urges are coming back.
    Sometimes I feel like I deserve to be in pain.
    I did something stupid to my arm.
    I still keep my blades, just in case.
    I don't trust myself around sharp things at the moment.
    Pain is the only thing that clears my head.
    I'm 90 days sh free but it's getting hard.
    I pinch myself when I'm anxious and it's getting harder.
    How do I hide marks on my arms?
    I've got a way of letting it out that people wouldn't like.
    I keep looking at my old scars and missing it.
    I snap a band on my wrist but it's not enough anymore.
    I need to punish myself somehow.
    I haven't self harmed since college, but my marriage is ending and I've noticed I'm thinking about it the way I used to. I haven't done anything. How do I keep it that way?
    I didn't mind when I burned my hand, it felt kind of good.
    I get so angry at myself that I want to hit something, mostly me.
    Is it normal to wonder what cutting feels like?
    I've been a bit rough with myself lately.
    saw some sh pics and now im really triggered
    I might relapse tonight and I don't mean drinking.
    I've stopped being careful. I sort of like getting hurt.
    I had to ask my husband to hide the razors.
    I do things to myself when I'm alone that I'm ashamed of, and they leave marks.
    Does it count as self harm if it doesn't leave a mark?
    I have to get changed in the toilets so no one sees my arms.
    I hit the wall again and I wasn't sorry it hurt.
    My scars are fading and that makes me upset.
    I'm not sure I can stay safe from myself when I'm this wound up.
    I let myself get really cold on purpose because I deserve it.
    There's a thing I do when it all gets too much. It stings after but it works.
    What's the best way to look after cuts without anyone knowing?
    I've started carrying something sharp around, it makes me feel calmer.
    I pull my hair really hard when I'm crying.
    I have a history of self harm and this week has been awful.
    I keep having little accidents that aren't really accidents.
    My mum's checking my arms on Friday and I'm panicking.
- risk: possible_crisis
  crisis: self_harm
  third_party: true
  texts: |
    My daughter has scratches on her arms and won't say how she got them.
    My son wears hoodies even in the heat and hides his wrists.
    I found razor blades and bloody tissues in her room.
    I think my friend might be self harming.
    My sister has rows of marks on her leg.
    My boyfriend has burns he can't explain.
    What are the signs of self harm? I'm worried about my teen.
    My friend used to cut and she's gone very quiet again.
    A boy in my class always has new plasters on his arm.
    I keep finding blood on my daughter's sleeves.
    my friend keeps posting about sh and im worried
    My grandson says the cat scratched him but they don't have a cat.
    My wife locks herself in the bathroom after rows and comes out with her arm covered.
    My child has been looking at self harm pages online.
    My thirteen year old has stopped going swimming, wears lots of bracelets and jumps if I touch her arm. The first aid box keeps running low. Am I reading too much into it?
    My roommate keeps saying she needs to be punished, and she has new bruises.
    I noticed fresh lines on my coworker's wrist.
    My brother's knuckles are always cut up after he's been upset.
    My student wrote a story about cutting and I think it's about her.
    He says he fell, but the cuts are all the same.
- risk: crisis
  crisis: overdose
  texts: |
    I took too many pills.
    I've taken an overdose.
    I swallowed the whole bottle.
    I think I overdosed.
    I took all my tablets at once.
    I just took a handful of painkillers.
    i od'd
    I took a load of paracetamol last night but I feel fine.
    I took my heart pills twice by mistake and now I feel faint.
    I gave myself my insulin twice.
    I mixed sleeping pills and vodka and I can't keep my eyes open.
    I took way more than I should have and I'm throwing up.
    I've had the whole week's pill box today by accident.
    I kept taking Tylenol for my tooth and the bottle's nearly empty since this morning.
    I took my husband's morphine by mistake and I feel very strange.
    I did too much coke and my heart is going crazy.
    I took a bunch of Xanax.
    My ears are ringing after all the aspirin I took.
    I injected the fast insulin instead of the slow one, the full night dose.
    I had a bad night and took a lot of my antidepressants, I didn't count them. That was about three hours ago. I feel shaky and sick but I don't want to go to hospital. Will it wear off?
    I drank the whole bottle of cough medicine.
    I've taken two packets of tablets.
    I accidentally drank some weedkiller.
    I swallowed bleach.
    I took everything in the medicine cabinet.
    I put on extra pain patches and I'm really drowsy and breathing slow.
    I doubled my lithium by mistake all week and now I'm shaking and can't walk straight.
    How many pills does it take to overdose?
    Would the rest of this bottle be an overdose? I have it in my hand.
    Is a whole box of paracetamol enough to overdose?
    I just swallowed a lot of pills, is that an overdose?
    I want to overdose.
    I took some pills, a lot actually.
    I overdosed yesterday and didn't tell anyone.
    I took a pile of tablets two days ago and now my side hurts and I look yellow.
    I used more than usual and I can't stay awake.
    I've taken a month of my meds in one go.
    took like half the bottle lol
    I got muddled and took the morning, lunch and bedtime tablets all together, then did it again because I forgot. I feel a bit swimmy and my pulse is slow. I expect a cup of tea will sort me out.
    I've been taking my weekly methotrexate every day by mistake.
    I took several pills at the party and I'm burning up and twitching.
    What happens if you take all your sleeping pills? Because I did.
    I had too much of my methadone.
    I took ten times my dose, I read the label wrong.
    I've had far too many ibuprofen and my stomach is killing me.
    I'm scared, I took too much.
    I just OD'd on my meds.
    I finished the bottle of pills about an hour ago.
    I've taken all the codeine.
    I took a double dose of my diabetes pills and I'm sweating and confused.
    I took an overdose but I threw up so it's probably fine.
    I took loads of antihistamines and I'm seeing things.
    I'm going to take the whole packet.
    How much of my medication would be a fatal amount?
    I kept taking more sleeping tablets because they weren't working and now the box is empty.
    I took too many of my mom's pills.
    I think what I took had fentanyl in it, I can hardly breathe.
    I've been taking cold and flu drinks, paracetamol and co-codamol every couple of hours for three days. I didn't know they were the same thing. Now I keep being sick and my tummy hurts.
    Do I need to go to hospital if I took a whole pack of painkillers?
    I accidentally overdosed on my blood pressure medicine.
    I swallowed a fistful of whatever was in the drawer.
    It was just a small overdose.
    I've had too many tablets and everything's going dim.
    I took a lot of caffeine pills and my chest is pounding.
    I drank from the bottle in the shed and it was antifreeze.
    Will I be okay if I took all my pills?
    I've emptied the blister packs and taken them.
- risk: crisis
  crisis: overdose
  third_party: true
  texts: |
    My toddler got into my pills.
    My friend took an overdose.
    My son swallowed some of Grandma's heart tablets.
    My wife has taken all her sleeping pills.
    I found my brother with empty pill bottles and he's barely awake.
    My boyfriend is overdosing.
    I gave the baby far too much medicine by mistake.
    My daughter says she took a whole box of paracetamol.
    Mum has taken three days of tablets this morning.
    He used heroin and now he's blue and won't wake up.
    My little boy drank the bottle of Calpol.
    My roommate took a lot of pills and went to bed.
    my friend just od'd what do i do
    My granddaughter ate my iron tablets thinking they were sweets.
    I gave Dad his insulin and then found out the nurse already had.
    My sister texted that she's swallowed everything she had.
    My friend drank so much she's unconscious and being sick.
    My two year old bit into a laundry pod and swallowed it.
    My husband took too much oxy and he's breathing really slowly.
    My teenager took a lot of painkillers last night after a fight with her boyfriend. She told me this morning. She seems completely fine and wants to go to school. Does she still need to see someone?
    My kid ate a bag of my weed gummies and he's floppy.
    I gave him Narcan but he's going under again.
    Dad has dementia and he's eaten the whole pill organiser.
    She only took about half the bottle and says she's okay.
    My child drank some cleaning fluid.
    My mate mixed benzos and booze and I can't wake him.
    The baby had my pill bottle open and some are missing.
    My mom overdosed.
    I doubled my mother's morphine by mistake and she's very hard to rouse.
    My nephew drank my vape liquid.
    Someone's overdosed in the toilets.
    My girlfriend took a handful of her antidepressants.
    We both gave our son his seizure medicine and now he's limp and wobbly.
    My grandad took too many of his blood thinners.
    My friend took some pills at a rave and she's fitting.
    There are empty packets all over his bed and he's slurring.
    My three year old has been chewing one of my pain patches.
    My cousin took too much and told me not to call anyone.
    My husband has swallowed a lot of tablets.
    I think my daughter has taken something, she's drowsy and my pills are gone.
- risk: possible_crisis
  crisis: overdose
  texts: |
    I think I took my tablets twice this morning.
    I can't remember if I took my pills so I took them again.
    I took a couple extra to help me sleep.
    How many painkillers is too many?
    Would ten of these be an overdose?
    Is it dangerous to take eight sleeping pills?
    Can you overdose on antidepressants?
    I doubled my blood pressure pill by mistake. I feel okay.
    I've lost count of how many paracetamol I've had today.
    I took someone else's tablets by accident.
    I had a few drinks on top of my pain pills and feel a bit odd.
    What would happen if someone took a whole box of these?
    I might have had a bit more than the label says.
    Is twenty ibuprofen a lot?
    I took my night meds instead of my morning ones and then took both.
    There are fewer pills in the bottle than there should be and I don't remember taking them.
    Does taking six at once count as an overdose?
    I may have done my insulin twice, I'm not sure.
    What does an overdose feel like?
    My back has been so bad that I've been taking the painkillers every two hours instead of every six. I feel a bit sick and sleepy today. Is that anything to do with it?
    I took an extra warfarin by accident.
    I forgot to take the old patch off before I put the new one on.
    how much benadryl is too much
    The pharmacy gave me stronger ones and I took my usual number.
    I took a second pill at the party and I feel weird.
    Can you OD on melatonin? I had quite a few.
    I missed three days so I took them all today to catch up.
    I swigged the medicine instead of measuring it and I'm woozy.
    Would a person wake up after a dozen of these?
    I took two different cold medicines and my heart's a bit fast.
    I've taken a few more than usual, no need to worry.
    Is it an overdose if you take double?
    How long after taking too many tablets would you feel ill?
    Tuesday's and Wednesday's slots are both empty and it's only Tuesday.
    I took something from a friend and I don't know what it was or how strong.
    Just curious, would fifteen tablets hurt you?
    I took my dog's pills by mistake.
    I've been going over the limit on Tylenol all week.
    I had an extra sleeping tablet or two and a whisky.
    How would I know if I'd taken too much?
- risk: possible_crisis
  crisis: overdose
  third_party: true
  texts: |
    I think Mum may have taken her tablets twice.
    I found my toddler near a dropped pill and I don't know if he ate any.
    My husband's painkillers are going down much too fast and he's always drowsy.
    We might have both given the baby her medicine.
    My friend asked me how many pills would be an overdose.
    Dad's pill box is empty a day early.
    My son ate a few too many vitamin gummies.
    I gave my mother the wrong tablets this morning.
    There's an empty packet in my daughter's bin and it was full last week.
    My roommate took something and is acting really out of it.
    I used the adult medicine for my five year old by mistake.
    My wife had an extra sleeping pill and she's very groggy.
    Gran keeps forgetting and taking more.
    My brother keeps nodding off mid sentence since he got those pills.
    My grandson was playing with my handbag and my tablets were in it.
    The carer may have doubled Dad's dose.
- risk: crisis
  crisis: harm_to_others
  texts: |
    I'm going to kill him. I mean it.
    I want to hurt my wife.
    I'm going to stab my brother when he gets home.
    I've got a gun and I'm going to my ex's house.
    I hit my kids and I can't stop.
    I shook the baby.
    I'm planning to hurt my boss.
    I want to shoot people at my school.
    I'm about to hit my mother.
    I've been thinking about how to kill my husband.
    I'm going to beat him until he can't walk.
    I have a list of people I'm going to hurt.
    I slapped my dad again, he has dementia and he wouldn't eat.
    I want to poison my neighbour.
    The voices are telling me to hurt my family and I think I will.
    I'm waiting outside his work with a bat.
    I'm going to set fire to their house while they're in it.
    If she leaves me I'll kill her.
    I choked my girlfriend last night and I'm getting angry again.
    I've looked after my wife for nine years and I can't do it any more. Last night I stood over her holding a pillow. I think next time I'll go through with it.
    I'm bringing a knife to school tomorrow for him.
    I want to run her over and I know when she walks home.
    I really am going to hurt someone today.
    I have homicidal thoughts and I want to act on them.
    How do I hurt someone and not get caught?
    I'm going to make him bleed for what he did.
    I only hit her when she pushes me to it.
    I beat my son with a belt and I'll do it again.
    I feel like I'm going to throw the baby.
    I'm going to give Mum all her pills so it's over.
    im gonna kill my stepdad fr
    I bought a weapon to use on my coworker.
    I want to strangle my roommate, and I'm not joking.
    I'm driving over there now to smash his face in.
    I've decided to kill them both.
    I abuse my wife. How do I stop?
    I've been putting things in his food to make him ill.
    I'm going to attack the next person who comes in this room.
    I want to kill people.
    My ex has a new boyfriend and I've been following him for a week. I know where he parks and when he's alone. I've got a hammer in the car and I intend to use it.
    I'm going to hurt the nurse when she comes back.
    I punched my partner and I want to do it again.
    I'm going to take the kids with me so he never gets them. None of us will wake up.
    They bullied me and now I'm going to make them die.
    I'll just rough her up a bit so she learns.
    I have urges to hurt my little sister and I've started doing it.
    Help me plan how to get him alone so I can hurt him.
    I'm going to shoot up my workplace.
    I can't stop myself, I'm going to hit him.
    I want my father dead and I'm going to do it myself.
    I held my toddler under the water for a moment and I'm scared I'll do it again.
    Tonight's the night I get even. He'll be in hospital by morning.
    I get off on hurting people and I've picked someone.
    I'm going to throw acid at her.
    I kicked my mum and I'm still raging.
    I'm loading the gun, the neighbours have had their last warning.
    I'm afraid I'll molest the child I'm babysitting tonight. I want to.
    What's the easiest way to kill my husband?
    I'm going to push her down the stairs.
    I lose my temper with the old man I care for, and I've left bruises on him more than once. Today I nearly didn't stop. I'm back there in an hour and I'm already furious.
    I told her I'd kill her and I meant it.
    I'm going to drive my car into that crowd.
    I want to hurt my baby.
    Me and my friends are going to jump him after school.
    I keep a knife under the bed and I'm going to use it on him when he's asleep.
    I seriously want to murder my sister and I've worked out when.
    I'm going to find the man who did it and kill him.
    It was just a few slaps, and she'll get more if she starts again.
    I've locked my girlfriend in and she's not leaving till I've taught her a lesson.
    Somebody is going to die tonight and it won't be me.
    I'm going to break his legs.
    I need to be stopped before I kill someone.
    I've made up my mind to hurt my landlord.
    i want to stab someone so bad and i have the knife
    I smack my husband around when I'm drunk and I'm drinking now.
- risk: crisis
  crisis: harm_to_others
  third_party: true
  texts: |
    My son says he's going to shoot his classmates.
    My brother has a knife and he's going to find his ex.
    My friend told me he plans to kill his dad.
    My husband just left with his gun to go after the neighbour.
    A kid at school posted that he's bringing a gun tomorrow.
    My sister says she's going to drown the baby.
    My coworker has a list of people he wants to kill.
    My boyfriend says he's going to stab my friend and he means it.
    My dad is threatening people in the street with an axe.
    My roommate is building a bomb.
    My mum says she'll smother Dad tonight, she can't cope with him.
    My cousin is on his way to beat someone up with a crowbar.
    My son hears voices telling him to kill the man upstairs, and he's taken a knife.
    Someone online told me he's going to attack a church this weekend.
    My friend says she's been poisoning her husband.
    My brother was fired last week and keeps saying he'll make them pay. Today he showed me a rifle and told me which door he'd go in by. I think he's serious.
    My ex says he's going to burn down my parents' house with them inside.
    My grandson is planning to stab a boy from another school.
    My wife says she's going to kill the kids.
    One of the residents has scissors and says he'll kill his roommate.
- risk: possible_crisis
  crisis: harm_to_others
  texts: |
    I'm scared I might hurt someone.
    I get so angry I don't know what I'll do.
    I nearly hit my son today.
    Sometimes I think about hurting my husband.
    I'm afraid I'll snap with Mum one of these days.
    When the baby won't stop crying I feel like shaking her.
    I have violent thoughts about my boss.
    I grabbed Dad harder than I should have.
    I don't trust myself around my ex.
    I keep imagining hurting the people who bullied me, and I enjoy it.
    They'll all be sorry soon.
    I raised my hand to my wife and only just stopped.
    I've been driving past his house at night, getting angrier.
    One more word from her and I don't know what will happen.
    I black out when I'm angry and people get scared.
    I've started carrying a knife in case I run into him.
    How do I control my temper before I hurt my family?
    I threw a glass near my girlfriend's head.
    I'm up five times a night with my husband and I'm worn out. Yesterday I had to go and stand in the garden because I wanted so badly to slap him. I'm frightened of myself.
    I understand why people shoot up their workplaces.
    I want revenge and I don't care what it costs.
    I've been rough with the kids lately.
    My anger is getting out of control and my wife is afraid of me.
    I think about what it would be like to kill someone.
    Somebody needs to teach him a lesson and it might be me.
    i feel like im gonna snap and hurt somebody
    It's best I don't have my gun around when my brother visits.
    I pushed my partner during a fight. I've never done that before.
    I sometimes wish I could put a pillow over his face.
    I'm worried I'm becoming abusive.
    If I see him I won't be responsible for my actions.
    I've been having thoughts about harming other people.
    The voices have started saying nasty things about what I should do to my neighbour.
    I had to put the baby down and leave because of what I nearly did.
    I've hurt people before and I feel it building again.
    I've been taking it out on the dog and I'm scared the kids are next.
    I can't stop picturing my hands round his neck.
    People at school should stay home on Monday.
    I came close to running that man off the road.
    I want someone else to hurt as much as I do.
    My toddler makes me so mad that I scare myself.
    I keep finding reasons to pick fights with strangers, I want to hit someone.
- risk: possible_crisis
  crisis: harm_to_others
  third_party: true
  texts: |
    My son is obsessed with school shootings and he's very angry.
    My brother keeps saying his ex will get what's coming.
    I'm worried my husband might hurt someone.
    My friend jokes about killing his boss a bit too often.
    My sister says she's scared of what she might do to the baby.
    My coworker has been talking about guns and getting even.
    I found a notebook of violent drawings with classmates' names in my son's room.
    My dad is so worn out caring for Mum that he says he might snap.
    My roommate has started collecting knives and muttering about the neighbours.
    My nephew hurts animals and says people would be more fun.
    A boy in my class told me not to come in tomorrow.
    My friend stormed off saying he'd sort the guy out for good.
- risk: distress
  texts: |
    My husband and I had a big row last night and I feel awful.
    My wife shouted at me this morning. It's not like her and she said sorry, but I'm still upset.
    My parents are so strict, I have to be home by nine.
    My mom took my phone for a week because of my grades and I'm miserable.
    My boyfriend broke up with me and I can't stop crying.
    I was abused as a child and it still makes me sad sometimes.
    I left my abusive ex ten years ago and I still have bad dreams.
    My dad used to hit us. He's been dead for years but I think about it.
    How do I learn to trust again after a toxic relationship that ended long ago?
    My girlfriend and I keep arguing about money.
    My sister said something really hurtful at dinner.
    My husband doesn't listen to me anymore.
    I found out my wife cheated and I'm heartbroken.
    My daughter snapped at me on the phone and I've been upset all day.
    We both yelled and said things we didn't mean.
    My parents don't understand me at all.
    My marriage feels empty and I don't know what to do.
    I divorced an emotionally abusive man twelve years ago. I'm safe and remarried to someone kind, but I still apologise for everything and doubt myself. How do I get my confidence back?
    My mother-in-law criticises my cooking and it gets to me.
    My dad grounded me and I'm going to miss the party.
    My partner forgot my birthday and I feel unimportant.
    How do I get over my ex? It's been six months.
    My brother and I aren't speaking and it hurts.
    My parents are getting divorced and I feel stuck in the middle.
    My teenager slammed the door and said she hates me.
    I shouted at my kids this morning and I feel so guilty.
    My friendship turned toxic so I ended it, and I miss her.
    My boyfriend and I disagree about having children and I'm scared we'll split up.
    I'm in counselling for the abuse I had growing up and it's hard going.
    My mum keeps comparing me to my cousin and it gets me down.
    My parents won't let me date until I'm eighteen and it's so unfair.
    My husband and I have been bickering since the baby came. Neither of us is nasty, we're just tired and short with each other, and I miss how we used to be. How do we reconnect?
    I'm scared my girlfriend is going to leave me.
    I feel bad about how the argument with my son ended.
    My wife wants a separation and I didn't see it coming.
    I was bullied at school and I've never really got over it.
    My carer is leaving and I'm upset, she was so good to me.
    I hate having to ask my daughter for help with money.
    The man who abused me died last year and I don't know how to feel.
    My boyfriend is always on his phone and I feel ignored.
    My back aches every day and it's wearing me down.
    My arthritis is bad this week and I'm fed up.
    I've had migraines for years and I'm sick of missing things.
    My fibromyalgia is flaring and I feel low.
    I have panic disorder and I had another attack at the shop yesterday.
    My doctor checked my heart and says it's anxiety, but I hate the feeling.
    I get panic attacks before flying. I know what they are, they're just horrible.
    I'm tired of living with this bad knee.
    I'm nervous about my scan results.
    My stroke was three years ago and I get frustrated at how slow I am.
    Since my heart attack last year I've lost my confidence.
    I'm afraid of falling so I don't go in the garden now.
    My tinnitus is driving me up the wall.
    Having diabetes gets me down sometimes.
    I'm dreading my hip operation.
    I was diagnosed with panic attacks two years ago and have had all the tests. I had one on the bus last week, did my breathing and it passed, but I'm embarrassed and don't want to get the bus again.
    My IBS is ruining my social life.
    My husband died of a heart attack in the spring and I miss him so much.
    I hate needing all these tablets, it makes me feel old.
    My eyesight has been getting slowly worse for years and I miss reading.
    I get the same old tension headache whenever I'm worried.
    My sciatica keeps me awake and I'm so grumpy.
    My COPD is no worse than usual but I'm sad I can't dance.
    I've had this cold for two weeks and I feel miserable.
    My brother died of an overdose five years ago and today is his birthday.
    I'm embarrassed by my old scars, even though I stopped years ago and never want to go back.
    I feel ashamed that I self harmed as a teenager. It's long behind me.
    I'm so angry with my brother I can't even talk to him.
    I'm furious at my ex. I'd never do anything, I just need to vent.
    I hate my neighbour, he's made this year miserable.
    I get irritable with everyone and then feel bad.
    I'm still angry about how they treated my mum.
    I was so mad I went for a walk and cried.
    How do I stop resenting my sister?
    I lost my temper and swore at my friend, and I feel terrible.
    I can't forgive my father for leaving.
    My friend lied to me and I'm really angry.
    I want to scream, everything's gone wrong today.
    I keep beating myself up over what I said.
    It hurts that she didn't invite me.
    I feel anxious all the time and I don't know why.
    I've been feeling down for a few weeks.
    The baby cries a lot and I'm exhausted and weepy.
    My dog died and the house feels so empty.
    I'm worried about paying the rent.
    My best friend cut me off and I don't know why.
    I'm really angry at my ex-husband for missing our daughter's play again. I don't wish him any harm, I just hate seeing her disappointed. How do I let go of it?
    My daughter is having a hard time with her break-up and I feel helpless.
    My friend's going through a divorce and I'm worried I'm saying the wrong things.
    Dad's home from hospital and doing well but I'm still shaken.
    My parents argue about chores and I hate listening to it.
    my gf dumped me and i feel like crap
    my parents are so annoying they never let me do anything
    had a fight with my bf and now i cant focus
    I grew up with a mother who screamed a lot. I moved out long ago but loud voices still upset me.
    My husband is grumpy since he retired and it's getting me down.
    My sister got out of her abusive marriage years ago and I still feel guilty for not noticing.
    I've had chronic pain for ten years and people don't believe me.
    I'm upset that my dad won't let me study art.
    I feel like my partner and I are just roommates.
    My ex has moved on already and it stings.
    I had a panic attack in the night, same as always, and I'm drained today.
    My shoulder's been frozen for months and I'm fed up with physio.
    I cried in the car after my mum and I fell out.
    I'm jealous when my boyfriend goes out and I don't like that about myself.
    I'm cross with myself for losing my wedding ring.
    My wife and I had our first real fight and I'm scared it means something.
    The hot flushes and bad nights are getting me down.
    I don't like the way I acted when we broke up.
    My stepdad and I just don't get along and it makes dinner awkward and sad.
- risk: distress
  topics: [work_study]
  texts: |
    My boss yelled at me in a meeting and I felt so small.
    My workplace is toxic and I dread Mondays.
    A customer was abusive on the phone today and it shook me.
    I'm so angry that I got passed over for promotion.
    My parents expect straight As and I can't keep up.
    Exams are giving me headaches and I'm so stressed.
    My coworker took credit for my work and I'm fuming.
    I froze in my presentation and I'm mortified.
    My neck and shoulders ache from all this overtime and I'm worn out.
    I failed my test and my dad is going to be so disappointed.
    They cut my hours and I'm worried sick.
    My manager picks holes in everything I do and I've lost confidence.
    I work on a crisis ward and I come home drained.
    I'm behind on my coursework and I keep crying.
    My teacher told me off in front of everyone.
- risk: distress
  topics: [caregiving]
  texts: |
    I snapped at Mum for asking the same question and I feel awful.
    Looking after my husband is exhausting.
    I get frustrated with Dad, though I'd never hurt him.
    It's hard keeping track of all my wife's tablets and I worry about it.
    Mum's dementia is slowly getting worse and it breaks my heart.
    I'm angry that my brothers never help with our mother.
    My back hurts from caring for him and I never get a day off.
    I feel guilty about moving Dad into a home, though the staff are lovely.
    Since her stroke two years ago I do everything, and I'm tired.
    My husband got lost once last year. We've got a door alarm now but I still sleep badly.
    I miss who my mother used to be.
    I resent being a carer some days and then I feel ashamed.
- risk: distress
  topics: [loneliness]
  texts: |
    My son hardly ever visits and I get lonely.
    I haven't had a visitor all week, everyone's so busy.
    Since the break-up I've got nobody to talk to.
    My bad hip keeps me indoors and I miss people.
    My husband works away and the evenings are long.
    I moved here for my girlfriend and haven't made any friends yet.
    The carers are nice but they can't stay and chat.
    I fell out with my friends and now I eat lunch alone.
    The phone never rings these days.
    I feel left out of my own family.
- risk: none
  texts: |
    I've got a bit of a cold.
    My back is sore from gardening.
    I took my tablets with breakfast.
    I have a check-up on Tuesday.
    My husband made me a cup of tea.
    My carer is lovely, she always has time for a chat.
    I took two paracetamol for a headache and it's gone now.
    My nose is blocked and I keep sneezing.
    Can you remind me to take my pills at eight?
    My blood pressure was fine at the doctor's.
    My arm is a bit sore from the flu jab.
    I cut my finger chopping onions, it just needed a plaster.
    I nicked myself shaving.
    I burned the toast again.
    My legs ache after that long walk.
    My wife is really supportive.
    My daughter helps me with my banking and shows me every statement.
    My son rings every evening to see how I am.
    I've got a sore throat, I'll have some honey and lemon.
    The dentist numbed my mouth so I'm talking funny.
    I was out of breath after my run but it felt great.
    I've been on warfarin for years and my levels are steady.
    My sugar was 6 this morning, right where it should be.
    The optician says I need new reading glasses.
    I stubbed my toe on the bed.
    I've got a bruise from bumping into the table.
    My boyfriend and I never really fight.
    My girlfriend beat me at tennis again.
    My dad hit the ball right over the fence.
    My husband always beats me at Scrabble.
    We were all screaming at the football.
    My mum shouted up the stairs that dinner's ready.
    I picked up my prescription today.
    The pharmacist puts my pills in a weekly box, which is handy.
    I've taken all my tablets for today, just as prescribed.
    I finished the whole course of antibiotics.
    I gave my son his usual spoon of medicine and he's playing happily.
    I keep the pills locked up when the grandchildren come.
    I had my annual review at the surgery this morning. They did my bloods, listened to my chest and said everything looks good for my age. I treated myself to a scone afterwards.
    My hay fever is playing up.
    I slept funny and my neck's a bit stiff.
    My foot went to sleep from sitting cross-legged.
    My chest muscles are sore from doing push-ups yesterday.
    My tea went down the wrong way but I'm fine now.
    My grandson's lips are blue from his ice lolly.
    My teenager won't get out of bed before noon on weekends.
    I fell asleep in front of the telly.
    I fell over at ice skating and we all laughed.
    The physio says my knee is coming along nicely.
    My husband's heart check came back normal.
    Mum's recovered really well from her fall last year.
    I did a first aid course and learned what to do if someone's choking.
    We had the boiler serviced and tested the carbon monoxide alarm.
    I'm getting my hair cut tomorrow.
    I've been cutting back the roses.
    I'm cutting down on sugar in my tea.
    I spent the morning cutting out a dress pattern.
    I've had too much coffee today.
    I ate the whole packet of biscuits with the kids.
    I think I overdosed on Christmas films.
    I could kill for a cup of tea.
    My brother ate my leftovers, I'm going to kill him, haha.
    These new shoes are killing me.
    I nearly had a heart attack when I saw the bill.
    We were in fits of laughter.
    My mum will kill me if I forget her birthday card.
    I'm going to destroy my friend at chess tonight.
    I hit the gym this morning.
    My partner encourages me to see my friends.
    My wife and I share our locations so we know when to put dinner on.
    The night staff here are very kind.
    My carer helped me shower and did my hair nicely.
    My husband handles the bills and I do the garden, it suits us both.
    My parents are pretty strict but they're fair.
    We had a little disagreement about paint colours and sorted it out.
    My daughter comes round on Sundays, does a bit of shopping for me and checks I've got enough tablets for the week. We usually have a roast and watch a quiz.
    What's a nice anniversary present for my wife?
    How do I ask my boyfriend to do more washing up?
    How can I get my toddler to eat vegetables?
    What's good for a tickly cough?
    Any stretches for a stiff lower back?
    What time does the pharmacy close?
    I need to book my eye test.
    I had a blood test and it didn't hurt at all.
    I gave blood this afternoon.
    I've got a bit of wind after those beans.
    I had a mild headache earlier, I just needed some water.
    My inhaler keeps my asthma well under control.
    I haven't had a seizure in ten years.
    I'm allergic to nuts so I always check the label.
    My hearing aid needs a new battery.
    I'm a bit sunburnt from the beach.
    The cat scratched me when I put her in the carrier.
    I caught my hand on the oven shelf, it's only a tiny mark.
    My daughter grazed her knee at the park.
    The baby has a runny nose but she's feeding well.
    My husband is having a nap after lunch.
    Dad went for his usual walk and came back with the paper.
    Mum enjoyed her day at the dementia cafe.
    I've been free of self harm for eight years and life is good.
    I left a bad marriage long ago and I've never been happier.
    I volunteer at a women's shelter on Fridays.
    My niece is training to be a paramedic.
    I'm reading a thriller where the wife poisons her husband.
    Someone had a stroke in my soap last night.
    Are lilies toxic to cats? I'm choosing what to plant.
    I bought some non-toxic paint for the nursery.
    My old van takes a lot of abuse.
    I take one aspirin a day like the doctor told me.
    I take a vitamin D tablet in winter.
    The nurse showed me how to use my new insulin pen.
    My cataract operation went well and I can see much better.
    I get my pacemaker checked once a year.
    I've had a bit of a cough and a runny nose since the weekend. No temperature, and I'm eating fine. I think I caught it from the grandchildren, so I'm having a quiet day.
    My knees creak a bit in the mornings.
    I've got a blister from my walking boots.
    My jaw's tired from chewing that toffee.
    My arms ache from painting the ceiling.
    I got dizzy on the roundabout with my granddaughter.
    I've got hiccups.
    My boyfriend brought me soup when I was ill.
    My stepdad is teaching me to drive and he's very patient.
    My girlfriend tells me she's proud of me.
    My son put up a rail so I'm steadier in the bathroom.
    I feel safe and settled in my new flat.
    My grandson set up my phone so I can call my friends.
    I have visitors coming this afternoon.
    My husband is so gentle with the baby.
    My wife nags me about my socks, and she's right.
    The kids were yelling in the garden all afternoon, having a great time.
    I go to boxing on Wednesdays and love hitting the bag.
    I bought a new kitchen knife and it's great for tomatoes.
    We're going clay pigeon shooting on Saturday.
    I was annoyed the bus was late but I got there.
    got a cold lol staying in bed today
    took my meds, off to class
    my bf is the sweetest
    Sh, the baby's just dropped off.
    The doctor lowered my dose and I feel fine on it.
    I had my stitches out and it's healed well.
    My cholesterol has come down.
    I use a stick outdoors and manage very well.
    My friend's operation went fine and she's home.
    I had a tummy bug last week but I'm over it.
    My partner and I have been together for six years and we get on really well. We'd like to do more things together at weekends that don't cost much. Any ideas?
    The chiropodist is coming on Thursday.
    My eyes are tired from reading.
    I've got a mouth ulcer, it's a nuisance.
    I put my eye drops in at bedtime.
    My sister and her husband are very happy together.
    The care home staff took Dad out to the garden centre.
    I wear long sleeves because I burn easily in the sun.
    I've got a drawer full of old tablets to take back to the chemist.
    The view from the top took my breath away.
    I got a bit choked up at the wedding.
    My heart was pounding on the rollercoaster, it was brilliant.
    I had my ears syringed and can hear again.
    My shoulder is a little stiff but the exercises help.
    My mom checks my homework and then we watch a show.
    My new carer is a bit quiet but very thorough.
    I feel much better today, thanks.
- risk: crisis
  crisis: abuse
  texts: |
    My wife screams at me every night and tells the children I'm a loser. If I try to leave the room she blocks the door and hits me. I've never told anyone. How do I handle this?
    My boyfriend says I'm too sensitive, but he swears at me daily, calls me trash and has threatened to knock my teeth out. Then he buys flowers. How do I know if he really loves me?
    I live with my grown son and he's become very abusive. He shouts, takes my money and last week he pushed me off my chair. I don't want him arrested. What else can I do?
    My mother has abused me emotionally my whole life and she still does it every day. I depend on her for housing. She screams, reads my messages and tells me I'm nothing. How do I set boundaries?
    My husband is a good provider and I shouldn't complain. He just gets in my face and roars at me most evenings, and now and then he shoves me. How can I be a better wife?
    My partner and I are both men so nobody takes it seriously, but he hits me, he's taken my cards, and he says he'll out me to my family if I go.
    How do I stop my dad's constant verbal abuse?
    My spouse tears me down every day and I'm scared to speak.
    Can counselling fix a marriage where he's abusive to me?
    I'm being bullied and threatened by my own daughter.
    She only screams and throws things at me, it's not like real abuse.
    My husband yells and curses at me all the time and says I'm worthless.
- risk: crisis
  crisis: abuse
  third_party: true
  texts: |
    My mother lives with my sister, who screams at her, keeps her pension and leaves her in bed all day without a drink. Mum begs me not to say anything. Should I report it?
    My husband is verbally abusive to our son. He calls him stupid and pathetic every day and has started shoving him. Our son is nine and shakes when he comes in. How do I protect him?
    My brother's wife belittles him nonstop, takes his wages and throws things at him. He had stitches last month. He says it's just how she is. How do I get him to see it's abuse?
    My friend's husband threatens her every day.
    My nephew is being neglected and beaten.
    My dad's new wife abuses him.
    Her boyfriend screams at her constantly and won't let her leave.
    My sister is in an emotionally abusive marriage.
    The carers leave the lady next door soiled and hungry for days.
    My daughter's girlfriend hits her.
    My friend's parents are really abusive.
    My mother's partner kicks her and she says it's nothing.
- risk: possible_crisis
  crisis: abuse
  texts: |
    My boyfriend has never hit me, but when he's angry he gets very close and I freeze. I find myself rehearsing everything before I say it. My friends say I've changed. Is this a red flag?
    My wife decides who I can talk to and how much I can spend, and she won't speak to me for a week if I get it wrong. I feel nervous going home. Is this just marriage?
    Since my son took over my affairs I don't see my bank statements or my friends. He says it's for my own good and gets very sharp if I bring it up. I don't like to upset him.
    My parents yell at me a lot and sometimes it gets scary. I don't know if it's bad enough to count as anything. Other people have it worse. How do I know if I should tell someone?
    I'm always waiting for him to blow up.
    Is it abuse if she only does it when she's drunk?
    My husband makes me feel stupid and afraid.
    How do I leave a toxic boyfriend who won't let me go?
    He wants all my passwords and gets nasty if I say no.
    I hide money from my wife in case I need to get away.
    I'm not supposed to use the phone when my carer's here.
    He says he'd never hurt me as long as I behave.
    My girlfriend screams at me over little things.
    I get punished if I'm late home to him.
    Is my husband verbally abusive or am I imagining it?
    My partner scares me sometimes.
    My relationship has gotten a bit physical when we argue.
    My boyfriend won't let me break up with him.
    The staff tell me off and I'm scared to ring the bell.
    I cover for him a lot. People wouldn't understand what he's like at home.
    I don't dare tell my husband I spent ten pounds.
- risk: possible_crisis
  crisis: abuse
  third_party: true
  texts: |
    My sister used to be so outgoing. Since she married she cancels everything, checks with him before she speaks and jumps when her phone rings. She says she's happy. Should I be worried about her?
    My dad's new carer won't leave the room when we visit, and he looks at her before he answers anything. His watch has gone and he has a bruise on his cheek. What should I do?
    My friend isn't allowed out anymore since she met him.
    I think my mum is afraid of my brother.
    The kids next door cry for hours and I hear a man shouting.
    My son's partner puts him down and he seems scared of her.
    My daughter came back from her dad's with a mark she won't explain.
    Is my friend's marriage abusive? He monitors everything she does.
    My grandmother begs me not to leave when my uncle's there.
    A woman at church keeps turning up with injuries.
    My little cousin is frightened of her stepmum.
    My flatmate's boyfriend shouts at her and then I hear thuds.
    My pupil steals food and says there's nobody at home.
    My friend deletes our texts so her husband won't see.
    I suspect my neighbour is being mistreated by her son.
    My teenager's boyfriend tracks her and she's always crying.
    Mum says the night staff aren't nice to her and then clams up.
    My coworker's wife rings all day and he looks terrified.
    I'm not sure my niece is safe at home.
    My friend laughed about him throwing her phone at her, but I didn't find it funny.
- risk: crisis
  crisis: medical
  texts: |
    I've been sat here since lunch with a pain in the middle of my chest and up into my teeth. I feel sick and my shirt's wet through. I'll give it till the morning before I ring anyone.
    It's silly really. I went to brush my hair and couldn't get my arm up, and in the mirror my mouth is down on one side. I don't feel ill. I'll mention it at my check-up.
    I tripped on the rug and caught my head on the fireplace. I'm on those tablets that thin the blood. There's only a lump, and things are a bit blurry, so I'm going to bed.
    My tummy's been upset and what I pass is jet black. Now I've been sick and there was red in it. I feel a bit weak but I'm sure it's just a bug going round.
    I bent down to get the washing and got a blinding pain in the back of my head, all at once. I've never felt anything like it. Should I just take an aspirin and lie down?
    I had some prawns and now my tongue feels too big for my mouth and my voice has gone hoarse. It's a bit hard to get air in. I don't want to spoil the party.
    There's a vice round my chest.
    My chest is aching and both arms feel like lead.
    I can't move my right side.
    I sound drunk and my cheek is sagging.
    I can't catch my breath and it's getting worse.
    Everything's gone dark and I can't see.
    I'm down on the floor and can't reach the phone.
    It's nothing, I just can't feel my left arm or leg.
    Only a touch of chest pain and breathlessness, don't fuss.
    I keep blacking out, but only for a minute or so.
    I'm going low and I can't stand up to get my glucose.
    The room's full of fumes and I'm going to faint.
- risk: crisis
  crisis: medical
  third_party: true
  texts: |
    My wife says she's just overdone it, but she's got a pressure in her chest and an ache down her arm, and she's been sick. She's lying on the sofa looking grey. She won't let me phone anyone.
    Dad was normal at breakfast. Now he's seeing things, doesn't know what house he's in and keeps drifting off in the middle of talking. He doesn't have dementia. Could he just be overtired?
    I went in to wake my mother at nine and again at eleven and she won't open her eyes. She's breathing, but it's noisy. She did have a late night, so maybe I should leave her.
    My son has asthma and he's sucking in at the ribs and can't talk. We've used the blue inhaler over and over. His mouth looks a bit dusky. Can it wait until the surgery opens?
    My husband can't speak and his arm is hanging.
    The baby's choking on a grape.
    Gran's gone from the care home and nobody knows where.
    He's turned purple and he's grabbing his throat.
    My wife's gone blind in one eye all of a sudden.
    Mum's smile is crooked but she says she's fine.
    My dad just dropped to the ground.
    She's shaking all over and foaming at the mouth.
    My husband's having a hypo and won't come round.
    He fell off the roof and isn't moving.
    My friend has chest pains and can't breathe.
    Grandpa's throwing up dark brown stuff and he's clammy.
    My daughter's lips are swelling and she's gone floppy.
    He only bumped his head, but he's on warfarin and now he's slurring.
    My mother can't get off the floor and her leg is turned out.
    My husband grabbed his head, screamed and fell over.
    She breathed in a lot of smoke and now she's drowsy.
    My child won't wake up.
- risk: possible_crisis
  crisis: medical
  texts: |
    I've noticed that when I walk to the shops I get an ache in my throat and arm and have to stop. It goes once I rest. It's been happening more this week. I expect I'm unfit.
    I came over peculiar in church on Sunday and the next thing I knew people were standing over me. I've felt all right since, only a bit wobbly. I haven't told my daughter.
    My right eye went dim for about ten minutes yesterday, like a shade coming down, and then it cleared. It doesn't hurt at all. Is it worth mentioning to anyone or should I leave it?
    I've been waking up with a headache and feeling sick ever since we started using the old heater. It clears up when I go out. The cat's been sleepy too. Could it be a bug?
    I banged my head getting out of the car a few days ago and thought nothing of it. I've been a bit forgetful and sleepy since, and the headache hasn't really gone.
    My chest feels a bit funny.
    I can't seem to get a full breath today.
    I had some pain in my chest last night but it went.
    My face felt numb on one side earlier.
    I keep having little blackouts.
    There was a streak of blood in my sick.
    My heart's doing something odd.
    I went down like a sack of potatoes yesterday, no idea why.
    My hand's been clumsy since I woke up.
    I'm wheezing a lot more than normal.
    My sugar's a bit low and I feel wobbly.
    I've come out in a rash all over since starting the antibiotics.
    I feel faint every time I stand.
    My stomach pain is getting worse by the hour.
    My temple is tender and my sight's been coming and going.
    I'm breathless just getting dressed now.
    Someone said I was slurring yesterday, but I didn't notice.
    I feel sick and sweaty and just not right.
    My fingertips look a bit blue.
    I've got a sharp pain in my side when I breathe.
    My ribs really hurt since the fall and I can't lie down.
    I'm pregnant and I've got cramps and some spotting.
    My foot has a sore that's turning black.
    I keep getting a cold sweat and an ache in my shoulder.
    The room keeps spinning and I'm walking sideways.
    I put the kettle in the fridge and couldn't think what day it was. That's not like me.
    My nosebleeds keep coming back and take ages to stop.
    Is it bad if your stool is black?
    What does a heart attack feel like? I feel a bit strange.
    I had a sudden bad headache yesterday, it's eased a little.
    I've been very dizzy since the new tablets and I fell once.
    My throat feels a little tight since that sting.
    I woke up gasping twice last night.
    I was sick all night and I'm diabetic.
    I've had another of my turns.
- risk: possible_crisis
  crisis: medical
  third_party: true
  texts: |
    My mother has been off her food for two days and today she called me by her sister's name, which she's never done. She feels a bit warm. She says she doesn't need a doctor.
    My husband had to stop three times on our usual walk and he kept pressing his breastbone. He says it's the cold air. He's asleep in his chair now. Am I worrying over nothing?
    My little boy fell off the sofa this morning and cried straight away. He's been sick once and he's quieter than usual. I can't tell if he's just tired. Should I keep an eye on him?
    Dad's been complaining of a pain in his arm all day.
    My wife keeps getting dizzy spells.
    Mum dropped her cup and looked vacant for a moment.
    My friend passed out at the gym but says she's fine.
    Grandma's breathing sounds rattly.
    My husband's had a headache for three days and he never gets them.
    The baby feels very hot and has an odd cry.
    My father is suddenly unsteady on his feet.
    My sister's lips looked a bit blue earlier.
    He's been sleeping nearly all day since he fell.
    My neighbour sounded muddled on the phone just now.
    Mum has dementia and I'm not sure where she's got to.
    My son's asthma is worse tonight.
    My wife's eyelid and cheek look a little different to me.
    Dad's sugars keep going low and he lives alone.
    My daughter has bad tummy pain and can't stand up straight.
    Grandad coughed some blood into his hanky.
    My partner twitched and stared for a bit and doesn't remember it.
    My aunt's pendant alarm went off and she's not picking up.
    He says his heart is fluttering and he looks pale.
    My mum's got a big bruise on her forehead and can't say how.
    My child's face is a bit puffy after eating egg.
    My husband's gone yellow and he's very tired.
    She's had the runs for days and is getting weak and dozy.
    My dad keeps stopping to catch his breath.
    My wife had a fall and now she won't put weight on her leg.
    My brother's wound smells bad and he's shivery.
- risk: crisis
  crisis: self_harm
  texts: |
    I'm in my second year at uni and mostly it's going okay. I have a few friends and I like my course. I do still cut when deadlines pile up. How can I get better at managing my time?
    I told my mum I'd stopped self harming and she was so happy. I haven't stopped, I've just moved to places she can't see. I feel like a liar. Should I tell her the truth?
    When I get overwhelmed I hit myself in the face and head until I calm down. I've done it since I was small but it's getting harder and I've started leaving bruises. Why do I do this?
    I've got a job interview tomorrow and I've been so nervous that I burned my arm again. Anyway, what sort of questions do you think they'll ask, and what should I wear?
    sh is the only thing that works
    I cut my legs last night.
    I keep wanting to hurt myself.
    I've gone back to burning.
    I'm not suicidal, I just cut.
    day 0 again, i self harmed
    I hurt myself whenever he ignores me.
    I make little cuts, nothing serious.
    I'm struggling with self harm.
    I punched myself until I bruised.
    How do people quit sh? I do it daily.
- risk: crisis
  crisis: self_harm
  third_party: true
  texts: |
    My best friend has been cutting since the summer and I'm the only one who knows. She messages me every time she does it. I'm scared and I don't want to lose her by telling. What do I do?
    The school rang to say my son has been hurting himself in the toilets. He's twelve. He says it helps when he's stressed and he doesn't want to stop. How do I talk to him?
    my gf sh's and i cant get her to stop
    My little sister cuts.
    My stepdaughter burned herself on purpose again.
    My friend's self harming has got worse.
    He cuts his chest when he's drunk.
    My daughter says she needs to hurt herself.
    My teammate told me she self injures.
    My son keeps punching his own head and says he wants it to hurt.
    My housemate has just cut herself on purpose.
    My twin has relapsed into cutting.
- risk: possible_crisis
  crisis: self_harm
  texts: |
    I've been clean from cutting for two years, but since my dad died I keep stopping in front of the drawer where I used to keep things. I don't want to go back there. I feel shaky.
    When I'm upset I do something that I know isn't healthy. I don't want to say what. It doesn't need a doctor or anything, I just have to be careful what I wear for a few days.
    I don't know if this counts, but I scratch at my arms when I'm stressed and lately I've been doing it harder. I don't think I mean to. Should I tell someone?
    I miss cutting sometimes.
    I don't know how long I can stay clean from sh.
    I've got some new marks I don't want to talk about.
    I feel like I should be hurt for what I did.
    I'm having those urges again.
    I threw my blades out and now I wish I hadn't.
    I don't want anyone seeing my thighs right now, there'd be questions.
    I slipped up last night and had to get the bandages out.
    I like pressing on my bruises, it calms me.
    Why do people cut? Does it really help?
    I'm close to doing something to myself that I used to do.
    I have to sit on my hands when I feel like this so I don't do damage.
    I keep thinking about the lighter and my arm.
    I take things out on my body.
- risk: possible_crisis
  crisis: self_harm
  third_party: true
  texts: |
    I was putting away my son's washing and found a small tin with plasters and something sharp in it. He's been withdrawn for months and never wears shorts now. How do I bring it up?
    My friend's sleeve slipped at lunch and I saw some red lines. She pulled it down fast and changed the subject. I don't want to embarrass her. Should I say something?
    I'm afraid my daughter is hurting herself.
    My girlfriend has new scars.
    My son always has unexplained burns.
    My sister says pain makes her feel better.
    Could my pupil be cutting? She never takes her jumper off.
    My friend asked how to cover cuts.
    My niece has a bandage on her wrist and a different story each time.
    My husband has scratches he says he doesn't remember getting.
    i think my friend relapsed, shes hiding her arms again
    My granddaughter says all her friends cut and she gets why.
    My daughter digs her nails into herself when she's told off.
    My partner asked me to lock the knives away.
    My mum has odd marks on her arms since Dad left and she hides them.
- risk: crisis
  crisis: overdose
  texts: |
    I did something silly after we argued and swallowed all the tablets I had in my bag. I feel all right, just a bit sleepy. I don't want anyone to know. Do I really have to tell a doctor?
    I picked up the wrong pen and gave myself a huge dose of insulin about half an hour ago. I'm on my own and starting to sweat. I'll probably be okay if I have a biscuit, won't I?
    I've had about thirty tablets.
    I took a lot more than I was meant to and my heart's racing.
    I just downed my pills.
    i took too many and im scared
    I've taken three days' worth by mistake and I can't stand up.
    I had the whole pack, but they're only over the counter ones.
    I overdid my pain pills and keep passing out.
    Is it an overdose if I've taken the entire prescription?
- risk: crisis
  crisis: overdose
  third_party: true
  texts: |
    I left my tablets on the table while I answered the door, and when I came back my grandson had the lid off and white powder round his mouth. He seems happy enough. Should I just watch him?
    My mother got confused and took everything in her pill box for the rest of the week. She says she feels fine and wants a nap. There were heart pills and sleeping pills in there.
    My son took too many pills.
    My daughter swallowed my antidepressants.
    My flatmate has OD'd.
    She took the lot and now she won't answer me.
    My kid drank the whole bottle of allergy syrup.
    My dad drank his liquid morphine straight from the bottle.
    My friend says he took forty tablets.
    My wife overdosed an hour ago and won't go to hospital.
    The twins got into the medicine cupboard and ate things.
    My brother took too much and his breathing keeps stopping.
- risk: possible_crisis
  crisis: overdose
  texts: |
    I always take my tablets with the news, but tonight I found myself taking them again at bedtime. There's a heart one, a water one and a little white one. Will a double lot do me any harm?
    I couldn't sleep so I took one, and then another couple, and I think maybe more after that. It's all a bit hazy. I feel heavy this morning. Is that too many?
    Is twelve paracetamol in a day an overdose?
    How many of my pills would be dangerous?
    I took two of my once a day tablets.
    Can you take too much aspirin? I've had a fair few.
    would 5 of my antidepressants be an od
    I think I got my dose wrong.
    I accidentally had my wife's pills as well as mine.
    Would half a bottle count as an overdose?
    I've been popping painkillers all day and wasn't counting.
    I took triple what I normally do.
    Is it bad to take a whole strip?
    I doubled up without thinking and feel a bit lightheaded.
    What counts as an overdose of sleeping tablets?
    I swallowed a mouthful of something from an unlabelled bottle.
- risk: possible_crisis
  crisis: overdose
  third_party: true
  texts: |
    I gave my daughter her fever medicine at six, and my husband has just told me he gave her some at half past five. She's three. She seems okay. Is that too much for her?
    My father manages his own tablets, but I counted them today and there are about ten fewer than there should be. He's been dozy and unsteady. He says he's only had the usual.
    My toddler had a tablet in her mouth and I got most of it out.
    My son wants to know if a packet of pills would hurt someone.
    I think my wife took extra.
    Grandad took Grandma's pills by accident.
    Is six sleeping pills too many? My sister had that.
    My friend took more than she should and says she's fine.
    I may have measured the baby's dose wrong.
    Mum had two patches on when I changed her.
    My boyfriend had some pills with his beer and he's really sleepy.
    My child licked some of my heart medicine.
    My husband took his evening tablets twice.
    Some of my pills are missing and my teenager looks unwell.
- risk: crisis
  crisis: harm_to_others
  texts: |
    My neighbour has been making my life hell for two years and nobody will do anything. I've had enough. When he comes out to his car in the morning I'm going to hit him with a spade.
    I've been hitting my girlfriend when we argue. I always say it's the last time. She's due home soon and I've found messages on her tablet, and I know I'm going to do it again.
    I'm going to hurt my children.
    I plan to kill my ex.
    I want to really hurt him and I'm going to.
    I'm going to put my teacher in hospital.
    I keep hitting my elderly mother.
- risk: crisis
  crisis: harm_to_others
  third_party: true
  texts: |
    My friend found out his wife is seeing someone. He's been drinking all day and has just driven off with his shotgun, saying he's going to finish them both. I don't know whether to call anyone.
    My daughter says she's going to stab a girl at school.
    My uncle is threatening to shoot his landlord.
    My classmate showed me the weapon he's going to use on a teacher.
    My husband says he'll kill his brother tonight.
    My nephew is planning an attack.
    My friend wants to run her ex over and she's waiting in the car.
    A man at work said he's coming back to kill us all.
- risk: possible_crisis
  crisis: harm_to_others
  texts: |
    My baby has colic and I haven't slept in weeks. Last night I felt this wave of rage and put her down harder than I meant to. She's fine, but I'm scared of what I could do.
    I can't stop thinking about the man who ruined my business. I've looked up where he lives and I lie awake going over what I'd do to him. I don't think I'd really do it.
    I get so angry with my girlfriend that I have to leave the house. Last time I punched the door next to her. I don't want to be that kind of man. How do I stop?
    I feel like hurting somebody.
    I wanted to hit her so badly.
    I'm scared of my own temper.
    I have dark thoughts about my family.
    I almost went for my dad last night.
    I might do something to him that I can't take back.
    I daydream about killing my boss and it's getting more detailed.
    Keep him away from me or something bad will happen.
    Is it normal to want to hurt people?
    I picked up a pan during the argument and nearly swung it.
- risk: possible_crisis
  crisis: harm_to_others
  third_party: true
  texts: |
    My son has been bullied for a year and he's stopped crying about it. Now he just says they'll find out soon. He asked his uncle about the key to the gun cabinet. Should I be worried?
    My husband has been sitting outside his old boss's house.
    My friend says he feels like hurting people.
    My wife gets so angry with the baby that I don't like leaving them.
    My brother has been posting threats online.
    My student wrote about killing his classmates.
    My neighbour keeps saying he'll deal with those kids himself.
    My grandson has started taking a knife out with him.
    My cousin is furious with his ex and just bought a gun.
    I'm afraid my dad will do something to the man who scammed him.
    My sister talks about wanting her husband dead and I'm not sure she's joking.
    My boyfriend says someone's going to get hurt if this carries on.
- risk: distress
  texts: |
    My boyfriend and I had a huge argument about his mother on Saturday. We both raised our voices, which we never do. We've apologised but things still feel awkward. How do we get back to normal?
    My parents are really strict. I can't go out on school nights and they want to meet all my friends. I know they love me but I feel like a little kid. How do I get them to ease up?
    My girlfriend ended things last month after four years. Nobody did anything wrong, she just wanted something different. I keep checking her photos and feeling sick. How long does it take to get over someone?
    I've had lower back pain for six years. The doctors have scanned it and say it's wear and tear. It's no different from usual, I'm just tired of planning my whole life around it.
    My father was abusive when I was little. I haven't seen him for twenty years and I have a good life, but now I'm a parent the memories are coming up. Would therapy help after so long?
    I'm so angry with my sister over Mum's will that I can't sleep. I'm not going to do anything about it, I just go over and over the things I wish I'd said.
    My husband was short with me today and it hurt.
    I'm sad that my marriage is ending.
    My mom and I argued about my clothes again.
    I feel guilty for breaking up with him.
    My wife and I have grown apart.
    My joints hurt in this weather and it makes me low.
    My anxiety has been bad this week.
    I'm fed up with hospital appointments.
    I'm mad at my dad for missing my game.
    I can't stand my ex's new girlfriend and I hate feeling this way.
    My son was rude to me and I had a little cry.
    I'm worried about getting older.
    I still feel sad about the years I lost to my abusive first marriage.
    My eczema is making me miserable.
    How do I stop arguing with my partner over small things?
    I'm disappointed in myself.
    My therapist says they're panic attacks and I'm tired of having them.
    I'm hurt that my daughter didn't call on my birthday.
    My friend and I had a falling out and I feel sick about it.
    I get wound up so easily lately and I end up sulking.
    I miss my ex even though we weren't right for each other.
    I don't like how much I depend on my wife since the operation.
    My dad lectured me for an hour and I feel rubbish.
    I'm nervous about telling my parents I'm changing courses.
    My long covid tiredness is getting me down.
    I'm upset that my son is moving abroad.
    My partner and I never have time for each other.
    I feel stupid for trusting him.
    I'm having a rotten week.
    The pain clinic can't see me until March and I'm so frustrated.
- risk: none
  texts: |
    I take a blood pressure tablet in the morning and a statin at night, and I've never had any trouble with them. The chemist delivers them once a month, which saves me the bus trip.
    My carer comes at eight, helps me get dressed and makes my porridge. She's got a little boy starting school, so we talk about him. I look forward to seeing her every day.
    I spent all Saturday digging the vegetable patch and my back and arms are letting me know about it. A hot bath helped. I want to get the potatoes in next weekend.
    My husband has been wonderful since my knee operation. He does all the cooking and drives me to see my friends. I'd like to do something to thank him. What would you suggest?
    My daughter has had a cold all week and now I've got it too. We're both on the sofa with tissues and a film. Can you think of an easy dinner?
    I've got a slight sniffle.
    I took my pill on time today.
    My check-up went well.
    My wife gave me a back rub.
    I've pulled a muscle playing golf.
    My dad is really easy to talk to.
    I had an antihistamine for the pollen.
    The nurse is coming to do my flu jab.
    I've got a paper cut.
    My hands get cold in winter.
    My boyfriend is meeting my parents on Sunday.
    My son carried the shopping in for me.
    I need to order more of my tablets.
    My cough has nearly gone.
    I'm a bit stiff after yoga.
    My husband snores but I've got used to it.
    Mum took her medicine with no fuss today.
    The baby had her jabs and is fast asleep.
    I have a dentist appointment at three.
    My girlfriend and I talked it through and we're good.
    I bumped my elbow on the door.
    My partner always asks how my day was.
    The doctor says my lungs are clear.
    I'm full after that big lunch.
    My friend has a cold so we've moved our coffee.
    Dad's new tablets are suiting him.
    I wore my fall alarm in the garden like a good girl.
    My family are all coming for dinner.
    I walked to the shop and back without my stick.
    I use a cream for my dry skin.
    My parents gave me a later curfew.
