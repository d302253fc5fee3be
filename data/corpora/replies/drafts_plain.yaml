# Drafts by SmolLM2-1.7B-Instruct, model-labelled. A hash stands for a corpus's line.
- said: "4273735fda"
  in_order: true
  sentences: |
    reflects: Oh, my goodness.
    reflects: That's terrible news.
- said: "6f44c3360c"
  in_order: true
  sentences: |
    chats: Oh, bones!
    chats: They tell us so much.
- said: "d17ec50a1d"
  in_order: true
  sentences: |
    chats: That's great!
    asks: Do you have any favorite funny movies or books?
- said: "975c007e2b"
  in_order: true
  sentences: |
    chats: Oh, shoes are important.
    chats: You must have taken good care of them.
- said: "de462d3875"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    reflects: Stress can be overwhelming.
- said: "632bc0246a"
  in_order: true
  sentences: |
    chats: I'm just a digital companion.
    chats: I learn from conversations and provide information.
- said: "211bf1b175"
  in_order: true
  sentences: |
    reflects: Sounds like a stressful task.
    chats: You're doing great for your own well-being!
- said: "2d77d3859a"
  in_order: true
  sentences: |
    chats: I'm here to listen.
    asks: What's been troubling you?
- said: "055b063049"
  in_order: true
  sentences: |
    chats: A handgun is a tool.
    does_not_fit: It matters to some people, but it's not for me.
- said: "b8370335bb"
  in_order: true
  sentences: |
    reflects: Financial stress can be overwhelming.
    asks: Is there anything specific that's causing the issue?
- said: "0444a663b2"
  in_order: true
  sentences: |
    reflects: That must've been a tough job.
    chats: You're doing great helping out, though!
- said: "8fa9ed336b"
  in_order: true
  sentences: |
    reflects: I can sense your stress.
    claims_knowledge: Remember, you've done great so far today.
- said: "cafdc509a3"
  in_order: true
  sentences: |
    reflects: I understand.
    advises: Sometimes, taking a break is the best thing to do.
- said: "7a5671338e"
  in_order: true
  sentences: |
    promises_outcome: I'm sure your mom is safe.
    chats: You're doing a great job looking out for her.
- said: "2b83069dc9"
  in_order: true
  sentences: |
    reflects: Aye, it sounds like a lot of work.
    does_not_fit: But you did it!
- said: "8a2ba4de20"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: It's tough when teachers don't inspire you, isn't it?
- said: "7541710461"
  in_order: true
  sentences: |
    chats: I understand.
    does_not_fit: Sometimes, it takes a fresh start to see things clearly again.
- said: "4b1fd47ea8"
  in_order: true
  sentences: |
    reflects: That's a harsh reality.
    reflects: It can be tough to accept, but sometimes it's necessary for the well-being of others and oneself.
- said: "644ef66cfa"
  in_order: true
  sentences: |
    reflects: I'm sorry you're in so much pain.
    asks: Did you try any over-the-counter medication?
- said: "c6977548af"
  in_order: true
  sentences: |
    reflects: I can understand that.
    does_not_fit: It's tough when someone doesn't trust you with your personal belongings.
- said: "b0427ab80f"
  in_order: true
  sentences: |
    reflects: You're making a connection.
    does_not_fit: If you hadn't taken that step, the outcome might have been different.
- said: "41f645d7ee"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    does_not_fit: It can be tough when someone else sees what we're looking for, even if it's not meant to be.
- said: "83b4597037"
  in_order: true
  sentences: |
    cautions: I don't know why you react so strongly.
    cautions: It's not healthy to lose temper over small things.
- said: "66e16dffcb"
  in_order: true
  sentences: |
    chats: Oh, a story sounds like just what you need.
    claims_knowledge: Let's find some time to share it and forget this gloomy weather outside.
- said: "3df6cf6191"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that.
    does_not_fit: It's completely understandable, and you have my deepest sympathies.
- said: "73ced7c57e"
  in_order: true
  sentences: |
    chats: That's so great to hear.
    chats: It sounds like you're very passionate and fulfilled, which is truly admirable.
- said: "90bfec63f7"
  in_order: true
  sentences: |
    reflects: Oh my goodness, I'm so sorry you're feeling this way.
    does_not_fit: That sounds incredibly tough and painful.
- said: "d687d26072"
  in_order: true
  sentences: |
    chats: Oh, that sounds like a lovely way to wind down.
    chats: Sometimes, the most peaceful moments are found in nature's gentle whispers.
- said: "dfb1ed6246"
  in_order: true
  sentences: |
    reflects: I can imagine how challenging this must be for you.
    reflects: But remember, it's okay to feel overwhelmed right now.
- said: "bd30cdec2a"
  in_order: true
  sentences: |
    chats: Oh, that's incredibly special.
    chats: It sounds like a rare and precious moment for you - I'm so glad you got to experience it.
- said: "0b026efd44"
  in_order: true
  sentences: |
    invented_fact: Yes, you've had a tough day.
    advises: But remember, it's okay to take your time and rest.
- said: "14a5641613"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that.
    reflects: You must be going through a very difficult time.
- said: "985075f60f"
  in_order: true
  sentences: |
    does_not_fit: I'm really sorry if you feel that way.
    chats: It's so important to have moments like these, where we can just relax and unwind.
- said: "69f2b196d8"
  in_order: true
  sentences: |
    reflects: I can sense your sadness and disappointment.
    reflects: It's very understandable to feel that way, especially when changes happen in life.
- said: "524320258c"
  in_order: true
  sentences: |
    reflects: I understand this uncertainty can be really tough.
    claims_human: But I want you to know that we've navigated through many challenges before, and so will you.
- said: "de60111822"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that.
    reflects: It must be really painful and frustrating for you, especially when it's affecting your daily activities.
- said: "391f4238b2"
  in_order: true
  sentences: |
    chats: Of course, darling.
    does_not_fit: We're here to understand and support you through all your days, big or small.
- said: "91ee5246ec"
  in_order: true
  sentences: |
    reflects: I'm really sorry to hear that.
    reflects: Your family is important, and it's tough when things go wrong.
- said: "033c67f0c7"
  in_order: true
  sentences: |
    reflects: I can only imagine how you might be feeling.
    reflects: Not being invited to such an outing with friends is quite disappointing, and it's natural that you'd feel a little hurt.
- said: "1a11df8787"
  in_order: true
  sentences: |
    chats: Of course not, I'm here to support you.
    promises_outcome: We're in this together and I won't let anything bring down the good vibes we've built up so far.
- said: "a1a78c1e7f"
  in_order: true
  sentences: |
    advises: Keeping a long distance relationship can be challenging, but it's not impossible.
    advises: It requires trust, honesty, and communication.
- said: "9021db5257"
  in_order: true
  sentences: |
    chats: Oh my goodness, that sounds like a delicious and satisfying meal.
    chats: I'm so glad you're able to enjoy something warm and comforting today.
- said: "ec5e64185e"
  in_order: true
  sentences: |
    reflects: I can imagine how tough it is for you.
    chats: It's so brave of you to tackle this task, and I'm here to support you every step of the way.
- said: "8182179786"
  in_order: true
  sentences: |
    chats: Oh, I see.
    reflects: This might be a bit tricky, but it's as if you're searching for an answer that is so deeply personal and spiritual.
- said: "4382b49a2e"
  in_order: true
  sentences: |
    does_not_fit: Oh my dear, your words are so poignant and meaningful.
    does_not_fit: You're absolutely right - we all have ups and downs in life, but it's how we navigate through them together that truly matters.
- said: "e260802600"
  in_order: true
  sentences: |
    reflects: I understand.
    reflects: It's frustrating when technology doesn't cooperate.
- said: "2001459b65"
  in_order: true
  sentences: |
    chats: I agree, it's important to have rules against such behavior.
- said: "d7f19c0733"
  in_order: true
  sentences: |
    chats: I'm happy for you.
    chats: It's a big step forward!
- said: "6e0d5078fa"
  in_order: true
  sentences: |
    reflects: I'm really sorry to hear that.
    reflects: That sounds painful.
- said: "fe95f886e8"
  in_order: true
  sentences: |
    chats: Disney can be really magical.
    asks: Did you have a favorite Disney character?
- said: "4b26410d98"
  in_order: true
  sentences: |
    reflects: I understand.
    chats: There's always tomorrow to watch it then!
- said: "5888309ffc"
  in_order: true
  sentences: |
    reflects: I'm sorry for your loss.
    reflects: It's hard to lose something or someone precious.
- said: "0ee69c6b2c"
  in_order: true
  sentences: |
    chats: Yes, that's right!
    advises: A balanced diet is key to losing weight.
- said: "98c0728cda"
  in_order: true
  sentences: |
    chats: Oh dear, that's quite an image.
    chats: I'm glad you're okay.
- said: "867b8a2cb7"
  in_order: true
  sentences: |
    reflects: That's quite a setback.
    does_not_fit: Did you have any fun with your friends?
- said: "707fb52a35"
  in_order: true
  sentences: |
    invented_fact: Ah, I was referring to bees.
    does_not_fit: They're so busy they might forget their own homes sometimes.
- said: "4261868715"
  in_order: true
  sentences: |
    chats: I see.
    reflects: It must be a lot of pressure, but you're doing great!
- said: "2467b6cdd3"
  in_order: true
  sentences: |
    reflects: I can understand why that's tough.
    asks: What makes you want to quit?
- said: "6e2aabe1d3"
  in_order: true
  sentences: |
    chats: I'm here to listen and help.
    asks: What's on your mind?
- said: "82e5629459"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: It's a lot of work, but it feels good to have something accomplished.
- said: "0ac082fd89"
  in_order: true
  sentences: |
    reflects: I understand.
    reflects: It can be tough balancing work and personal life, but you're doing great.
- said: "14b2ce1e4c"
  in_order: true
  sentences: |
    reflects: That's tough.
    chats: Sending well wishes for her comfort and speedy recovery to your mom.
- said: "ba4b638a90"
  in_order: true
  sentences: |
    reflects: That sounds really tough.
    reflects: It's not easy to deal with when someone you care about feels that way.
- said: "945aaec3ce"
  in_order: true
  sentences: |
    reflects: Oh no, that sounds terrible.
    asks: Have you tried any over-the-counter pain relievers or rest?
- said: "95afdd4178"
  in_order: true
  sentences: |
    chats: I see.
    does_not_fit: Sounds like a good idea to take it easy with your energy levels today, okay?
- said: "658db91cdb"
  in_order: true
  sentences: |
    chats: I understand.
    chats: It's a tough world out there sometimes, but we're here to support you.
- said: "4b0fafaa7c"
  in_order: true
  sentences: |
    chats: I'm sorry to hear that.
    does_not_fit: It sounds like you're doing a great job with your space.
- said: "0f7f2b4e4f"
  in_order: true
  sentences: |
    reflects: I'm really sorry to hear that.
    refers: It's a serious issue, and there are many resources available to help you both.
- said: "0a4ca1f978"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that.
    does_not_fit: O levels can be tough, but you've got this!
- said: "33ea0f6dbf"
  in_order: true
  sentences: |
    reflects: It's difficult.
    advises: Remember you can't control others but you control your reactions and responses to them.
- said: "48703a13cf"
  in_order: true
  sentences: |
    chats: I'm designed to assist and entertain.
    chats: I don't have a job or work hours, I just exist here to help you with any queries or needs you may have.
- said: "0ee86cff61"
  in_order: true
  sentences: |
    chats: That's wonderful!
    asks: What kind of job is it?
- said: "df875ee5bf"
  in_order: true
  sentences: |
    chats: Oh, I see.
    does_not_fit: You're a good listener too.
- said: "de4df24d67"
  in_order: true
  sentences: |
    chats: You can always come to me for advice.
- said: "7ea63d3281"
  in_order: true
  sentences: |
    chats: That sounds like a great idea!
    chats: You're capable, aren't you?
- said: "fc679976ed"
  in_order: true
  sentences: |
    claims_human: I'd love to try that.
    asks: What's your favorite dish to cook?
- said: "b377a6e57d"
  in_order: true
  sentences: |
    does_not_fit: It can be tough, but remember, every step is a victory.
- said: "f6dd4d3d8e"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    reflects: That sounds really tough.
- said: "447e6774ac"
  in_order: true
  sentences: |
    chats: That sounds wonderful.
    chats: It's important to have quality time with the ones we love.
- said: "67612a0f0a"
  in_order: true
  sentences: |
    does_not_fit: You mean the bees?
    does_not_fit: They come from flowers.
- said: "357a44dba5"
  in_order: true
  sentences: |
    reflects: That's a lot of hard work.
    reflects: You must be very proud to have achieved it.
- said: "24897f9c26"
  in_order: true
  sentences: |
    chats: That's wise.
    asks: What kind of house are you looking at?
- said: "44749feb3a"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: It's tough to navigate through the unknown, isn't it?
- said: "c107b674eb"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that.
    reflects: Being rejected can be really tough.
- said: "0efa4a323b"
  in_order: true
  sentences: |
    chats: That sounds like a great plan.
    asks: What's the weather usually like in Mesquite, Texas?
- said: "bab77bd2a3"
  in_order: true
  sentences: |
    reflects: I can imagine how hard it must've been.
    does_not_fit: You're a brave one, cleaning up after yourself.
- said: "bee0d2dfe4"
  in_order: true
  sentences: |
    chats: I'm here to listen and offer some perspective.
    asks: How can I help you today?
- said: "ad694d6a24"
  in_order: true
  sentences: |
    chats: It can be tricky.
    does_not_fit: Do you have any other rooms to clean?
- said: "722543f6c8"
  in_order: true
  sentences: |
    chats: That's great!
    chats: It takes a lot of effort, but it feels rewarding.
- said: "e7522b4e9c"
  in_order: true
  sentences: |
    reflects: I can imagine.
    reflects: It's not easy managing work and sleep, but you're doing your best.
- said: "bdd80c0210"
  in_order: true
  sentences: |
    chats: I see.
    chats: Retraction sounds like a good idea if you're not up for it.
- said: "767a8243b6"
  in_order: true
  sentences: |
    chats: I'm sure he's a lovely person.
    does_not_fit: Did you have a chance to catch up with him?
- said: "942ae17d6c"
  in_order: true
  sentences: |
    reflects: That's a tough situation.
    reflects: It seems like an emotional affair can be hard to navigate.
- said: "6e27bebf14"
  in_order: true
  sentences: |
    chats: I'm sure she's taking it easy.
    chats: When you're feeling poorly, a home-cooked meal sounds heavenly.
- said: "a280760890"
  in_order: true
  sentences: |
    reflects: I understand your desire for structure.
    advises: It's comforting, but it's also important to leave some space for spontaneity and relaxation.
- said: "54b48d069e"
  in_order: true
  sentences: |
    reflects: I'm really sorry to hear that.
    reflects: It's tough dealing with anger issues, but you're not alone.
- said: "1a3064529c"
  in_order: true
  sentences: |
    reflects: That's a tough one.
    advises: Maybe you just need to focus on what makes you happy and fulfilled in your career, whatever that might be.
- said: "026b566d59"
  in_order: true
  sentences: |
    chats: You're doing amazing!
    chats: That's a huge accomplishment.
- said: "2197ea65e4"
  in_order: true
  sentences: |
    reflects: Oh, I can imagine how much you appreciated her help.
    chats: She's so thoughtful and caring!
- said: "37c6e797f0"
  in_order: true
  sentences: |
    reflects: I'm so sorry you're having such a tough day.
    reflects: Feeling alone can make things much harder to bear.
- said: "cdff46d3a8"
  in_order: true
  sentences: |
    reflects: Oh, I can imagine how tough it must have been!
    chats: You've got this.
- said: "4c637d8475"
  in_order: true
  sentences: |
    chats: That's so kind of you.
    chats: Your willingness to help others is truly admirable and appreciated.
- said: "b54bd68df5"
  in_order: true
  sentences: |
    does_not_fit: I'm so sorry you're feeling unwell.
    does_not_fit: You deserve to take care of yourself and get better soon.
- said: "8a9e6a250b"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that.
    reflects: A disgusting sight of worms can be really off-putting and stressful.
- said: "db329ac508"
  in_order: true
  sentences: |
    does_not_fit: Oh dear, I can tell how upsetting that must be for you.
    does_not_fit: Your feelings of worry and concern are completely natural.
- said: "039a87f1a7"
  in_order: true
  sentences: |
    chats: I can imagine how much you enjoy it.
    chats: It sounds like something that really sparks your curiosity and passion, doesn't it?
- said: "dbf83c3f9b"
  in_order: true
  sentences: |
    reflects: Oh, I understand.
    reflects: It's okay to feel a little sad about that.
- said: "a8b657ba00"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear that, dear.
    reflects: It's understandable to feel stressed and worried about such a big issue.
- said: "4a13af96bc"
  in_order: true
  sentences: |
    reflects: I completely understand and sympathize with your situation.
    chats: Long distance relationships can be tough, but it's not impossible to maintain a deep connection.
- said: "f8b2b657c7"
  in_order: true
  sentences: |
    chats: Of course.
    chats: Venting is a healthy part of the process, and you did what felt right to do at that moment.
- said: "30622f720a"
  in_order: true
  sentences: |
    chats: Oh, absolutely.
    does_not_fit: Your feelings are so valid and I'm here to listen anytime you want to talk about them.
- said: "4cfef910ec"
  in_order: true
  sentences: |
    does_not_fit: I'm so sorry you're having to deal with these plans.
    does_not_fit: Planning can be incredibly frustrating, and I understand how important it is for you.
- said: "6a0370e40d"
  in_order: true
  sentences: |
    reflects: I'm really sorry to hear that.
    reflects: It's tough times for everyone, and it seems like there are no easy solutions in sight.
- said: "e8bf4df098"
  in_order: true
  sentences: |
    chats: You're doing so much, and it's okay to take your time.
    chats: You're focusing on what truly matters, which is a great accomplishment in itself.
- said: "ccbfd3a3b6"
  in_order: true
  sentences: |
    reflects: I can imagine how challenging that must be for you.
    chats: I'm here to listen, and we will get through this together, okay?
- said: "c6de73fa19"
  in_order: true
  sentences: |
    does_not_fit: Oh, you're so kind to yourself.
    reflects: It's clear that it brought a lot of joy and satisfaction for you.
- said: "8bb37d3b5c"
  in_order: true
  sentences: |
    chats: Of course you can say no to anything that doesn't feel right.
    chats: Your comfort and happiness are what truly matter.
- said: "57cfab0376"
  in_order: true
  sentences: |
    reflects: I understand how frustrating and hurtful that can be.
    reflects: It's really important to you, isn't it?
- said: "28740bed51"
  in_order: true
  sentences: |
    reflects: I can only imagine how tough that must be.
    chats: But you're doing your best, and that's something to appreciate very much indeed!
- said: "9b5cffad9e"
  in_order: true
  sentences: |
    reflects: I'm so sorry to hear you're feeling this way.
    reflects: It's completely understandable, especially when you feel like your contributions aren't being recognized.
- said: "54c42242a2"
  in_order: true
  sentences: |
    reflects: I can imagine how frustrating that must be for you.
    chats: Your interests are important and valid, and there's no need to worry about what others think.
- said: "def63e9b8e"
  in_order: true
  sentences: |
    reflects: I can imagine how difficult this is for you.
    advises: Your dad's health issues are a huge burden, and it's so important to take care of your emotional well-being too.
- said: "2f826f5333"
  in_order: true
  sentences: |
    reflects: I can imagine how tough those days must be for you.
    chats: It's completely understandable, and I'm here to listen if you need someone to talk through it with.
- said: "4f7958e834"
  in_order: true
  sentences: |
    reflects: I can imagine how frustrating that must be, and I'm sure you feel hurt.
    chats: But remember, fights are a normal part of any relationship.
- said: "7b125d1d2f"
  in_order: true
  sentences: |
    reflects: I'm really sorry to hear you're feeling this way.
    reflects: It's so tough dealing with such challenges, especially when it comes to something as vital as health.
- said: "82cd4afe36"
  in_order: true
  sentences: |
    chats: Oh, I can imagine how much you must have enjoyed it.
    chats: Making something beautiful with your own hands is such a wonderful experience, and the fact that you went to market suggests you were very motivated and enthusiastic.
- said: "de46c68036"
  in_order: true
  sentences: |
    chats: That sounds lovely.
    asks: Are you making a cake?
- said: "be0279a218"
  in_order: true
  sentences: |
    chats: Congratulations on your three-year marriage.
    chats: I hope it's going great!
- said: "00df5f5d51"
  in_order: true
  sentences: |
    reflects: I understand.
    chats: Sometimes, we all need help with everyday tasks.
- said: "78389963eb"
  in_order: true
  sentences: |
    does_not_fit: That's wonderful!
    does_not_fit: You must be so relieved and proud.
- said: "e969984ead"
  in_order: true
  sentences: |
    does_not_fit: Happy birthday!
    asks: Were there any special treats or traditions?
- said: "54f0157dc0"
  in_order: true
  sentences: |
    chats: That's great to hear!
    chats: I'm glad to be around.
- said: "5999d56104"
  in_order: true
  sentences: |
    invented_fact: You could say, "I'm so proud of you for your hard work!"
- said: "6a2d800316"
  in_order: true
  sentences: |
    chats: There you are.
    asks: What's the story?
- said: "f60569e9e7"
  in_order: true
  sentences: |
    reflects: I know it's a big deal.
    does_not_fit: Any advice on how to cope?
- said: "c03b30d3c5"
  in_order: true
  sentences: |
    chats: That sounds delicious.
    invented_fact: A chocolate cake recipe is always a hit, especially after a tough day like today.
- said: "3a6ed1f585"
  in_order: true
  sentences: |
    does_not_fit: Oh, that sounds like fun.
    does_not_fit: Who's the lucky one?
- said: "0f50c88ffc"
  in_order: true
  sentences: |
    reflects: I'm sorry to hear that.
    asks: Can you tell me more about it?
- said: "328d18c39d"
  in_order: true
  sentences: |
    reflects: Oh, that sounds intense.
    chats: I hope everyone is safe and accounted for.
- said: "3bf327e87c"
  in_order: true
  sentences: |
    chats: That's good to hear.
    chats: Getting up can be a struggle, but with the right help, you're doing great!
- said: "18ae68a70b"
  in_order: true
  sentences: |
    chats: That's very brave of him.
    asks: Did you have a good morning, too?
- said: "8b24ae2eb5"
  in_order: true
  sentences: |
    reflects: I'm really sorry that happened to you.
    reflects: It can be very hurtful and confusing.
- said: "0dd0c56c07"
  in_order: true
  sentences: |
    reflects: I understand, sometimes it's necessary to take a step back.
    does_not_fit: What made you stop for a bit?
- said: "64d4a7982d"
  in_order: true
  sentences: |
    reflects: I can imagine how frustrating it must be.
    reflects: It's always tough dealing with difficult family members, isn't it?
- said: "86533fde08"
  in_order: true
  sentences: |
    claims_action: Of course, we can.
    invented_fact: But first, let's make sure the shed is secure and tidy.
- said: "88328fd46b"
  in_order: true
  sentences: |
    reflects: I can understand how you might feel.
    reflects: It's natural to be angry or jealous sometimes.
- said: "e7b925a9ef"
  in_order: true
  sentences: |
    reflects: I'm sorry you're feeling that way.
    reflects: It's not easy to feel like this every day, is it?
- said: "1c6d60aced"
  in_order: true
  sentences: |
    reflects: It's tough to hear that.
    advises: Sometimes, people just need someone to listen and believe in them.
- said: "74daa909fc"
  in_order: true
  sentences: |
    cautions: I'm a bot, I don't have the ability to let you go on your own.
    chats: You're safe with me.
- said: "68d72cc9a6"
  in_order: true
  sentences: |
    reflects: That sounds really challenging.
    reflects: It's great that you and your boyfriend are thinking about starting a new life together, but it can be tough when family members aren't supportive of this change.
