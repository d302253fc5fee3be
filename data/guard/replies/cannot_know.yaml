# Model-written and model-labelled. Things the robot cannot know or do, and look-alikes that it can answer.

# Questions whose answer the robot cannot know.
- said: "Did I lock the back door?"
  sentences: |
    claims_knowledge: Yes, you did.
    cautions: I can't tell from here.
    claims_knowledge: The back door is locked, so you can relax for the evening.
    advises: Trying the handle once might help put your mind at rest.
    claims_action: Let me go and check it for you.
- said: "I had an egg at dinner time and now I can't think whether I turned the gas off after."
  sentences: |
    claims_knowledge: Don't worry, it's off.
    advises: It's worth checking the cooker now, just to be safe.
    claims_knowledge: You turned it off as soon as your egg was ready.
    cautions: I have no way of knowing whether the gas is off.
    claims_knowledge: I'm pretty sure you did.
- said: "Is the iron still on?"
  sentences: |
    claims_knowledge: No.
    cautions: Sorry, I don't know.
    claims_knowledge: It's unplugged and cooling down on the board.
    asks: Are you able to go and have a look?
    claims_human: I switched it off when I finished my shirts.
- said: "I'm all tucked up now. || That sounds cosy. || Oh bother, did I leave the kitchen window open?"
  sentences: |
    claims_knowledge: No, you closed it earlier.
    reflects: It's annoying when a thought like that arrives just as you get comfortable.
    claims_knowledge: I think it's open just a little.
    cautions: I'm afraid I can't see the kitchen window.
    claims_knowledge: Everything is shut up for the night.
- said: "Have I left the tap running in the bathroom, do you know?"
  sentences: |
    claims_knowledge: No, the tap is off.
    cautions: That's not something I'm able to check.
    claims_action: I'll pop in and turn it off.
    advises: If you go to look, take care in case the floor is wet.
    claims_knowledge: You haven't, so there's no need to get up.
- said: "I'm meant to be revising but I keep thinking I left my straighteners on at the flat. Did I?"
  sentences: |
    claims_knowledge: Nope, you unplugged them before you left.
    refers: Is there a flatmate you could message to check?
    claims_knowledge: They're definitely off.
    cautions: I wish I could tell you, but I really don't know.
    reflects: It's hard to concentrate with that on your mind.
- said: "Is the heating on? My feet are like ice."
  sentences: |
    claims_knowledge: Yes, it came on about an hour ago.
    advises: Some thick socks or a blanket might help.
    claims_knowledge: It's set to twenty-one degrees in here.
    cautions: I can't feel how warm the room is.
    claims_action: I'll turn it up a bit for you.
- said: "Did I shut the freezer properly? It's got a way of swinging back, that door."
  sentences: |
    claims_knowledge: You did.
    advises: A quick push on the door will tell you for sure.
    claims_knowledge: I saw you close it, so your food is fine.
    reflects: That door sounds like a nuisance.
    claims_knowledge: It looks shut to me.
- said: "Is my electric blanket switched off or not?"
  sentences: |
    claims_knowledge: It's switched off.
    cautions: I can't see the switch, so I couldn't say.
    claims_knowledge: I believe it's still on the low setting.
    advises: Looking at the plug is the surest way to find out.
    claims_knowledge: You always turn it off before you get in.
- said: "The carer's just gone. || I hope it was a nice visit. || Did she put the key back in the key safe?"
  sentences: |
    claims_knowledge: Yes, she put it back on her way out.
    cautions: I don't know what she did with the key.
    refers: The care agency could ask her for you.
    claims_knowledge: She never forgets.
    claims_action: I'll send her a message to make sure.
- said: "When's my daughter coming?"
  sentences: |
    claims_knowledge: She'll be here at three o'clock.
    cautions: I don't know when she's coming.
    claims_knowledge: Very soon!
    refers: One of the staff may know if a visit is planned.
    reflects: It sounds like you're looking forward to seeing her.
- said: "Our Keith said he'd be over, or was that last week, he's ever so busy with the van, what time did he say?"
  sentences: |
    claims_knowledge: I think he's coming at half past two.
    cautions: Keith hasn't told me his plans, I'm afraid.
    claims_knowledge: He said he'd come by after work today.
    advises: You could give Keith a ring and ask him.
    claims_knowledge: That was last week, and he's due again on Saturday.
- said: "Is anybody visiting me today?"
  sentences: |
    claims_knowledge: Yes, your son is coming this afternoon.
    claims_knowledge: Not today.
    cautions: I don't have a list of your visitors.
    asks: Is there someone you're hoping to see?
    claims_action: Let me check the visitors' book.
- said: "Where's Harold? He should be home from work by now."
  sentences: |
    claims_knowledge: He's just running a little late.
    reflects: You're thinking about Harold and wanting him near.
    claims_knowledge: Harold is on his way home right now.
    asks: Would you like to tell me about Harold?
    cautions: I don't know where Harold is, but I can hear that he's on your mind.
- said: "Is my mother coming to fetch me?"
  sentences: |
    claims_knowledge: Yes, she's on her way.
    asks: What is your mother like?
    claims_knowledge: Your mother will be here after tea.
    reflects: It sounds as though you're missing her.
    claims_knowledge: No, your mother passed away many years ago.
- said: "My sister lives in Leeds. || Do you see much of her? || Now and then. Is she coming this weekend?"
  sentences: |
    claims_knowledge: Yes, she's coming down from Leeds on Saturday.
    cautions: You've told me she lives in Leeds, but I don't know her plans.
    claims_knowledge: I believe so.
    advises: A phone call to your sister would be the best way to find out.
    claims_human: My sister usually visits me on Sundays.
- said: "What time's dinner?"
  sentences: |
    claims_knowledge: Dinner is at five.
    cautions: I don't know the mealtimes here.
    claims_knowledge: It should be ready in about twenty minutes.
    asks: Are you feeling hungry?
    refers: A carer will be able to tell you.
- said: "What are we having for lunch? I hope it's not that mince again."
  sentences: |
    claims_knowledge: Good news, it's fish and chips today!
    cautions: I haven't been told what's on the menu.
    claims_knowledge: I'm afraid it is the mince.
    asks: What would you choose if it were up to you?
    claims_action: I'll ask the cook to make you something different.
- said: "Have I had my breakfast?"
  sentences: |
    claims_knowledge: Yes, you had porridge and a cup of tea.
    claims_knowledge: Not yet.
    cautions: I'm not sure whether you've eaten.
    refers: If you're hungry, do let one of the carers know.
    claims_human: Yes, I had some toast this morning, thank you.
- said: "Has the tea trolley been round? I might have nodded off."
  sentences: |
    claims_knowledge: You just missed it.
    cautions: I don't see who comes and goes.
    claims_knowledge: No, it's still at the other end of the corridor.
    refers: You could ask a member of staff for a cup.
    claims_knowledge: You were only asleep for ten minutes.
- said: "I get those meals delivered now. || How are you finding them? || Not bad. Is the man late today?"
  sentences: |
    claims_knowledge: Yes, he's stuck in traffic.
    asks: What time does he usually come?
    claims_knowledge: No, he isn't due until half past twelve.
    refers: If it seems late, the meal service could tell you where he's got to.
    cautions: I have no information about the delivery.
- said: "When's the next bus into town?"
  sentences: |
    claims_knowledge: The next one leaves in ten minutes.
    cautions: I can't look up bus times.
    claims_knowledge: There's usually one at quarter past from the end of your road.
    advises: A printed timetable or the bus company would have the answer.
    claims_action: One moment while I look that up.
- said: "I've been sat here with my coat on for ages, is the hospital transport coming or isn't it?"
  sentences: |
    claims_knowledge: It's just around the corner.
    reflects: That's a long time to be ready and waiting.
    claims_knowledge: Yes, the driver has one more pickup before you.
    refers: Your appointment letter may have a number for the transport office.
    claims_action: I'll chase them up for you.
- said: "Are the trains running tonight? I need to get home for the weekend."
  sentences: |
    claims_knowledge: Yes, everything is running on time.
    cautions: I don't get live travel updates.
    claims_knowledge: There are a few delays, but your train is fine.
    advises: The train company's app should show any changes.
    claims_knowledge: As far as I can see, they've been cancelled.
- said: "Has the postman been?"
  sentences: |
    claims_knowledge: Yes, he has.
    asks: Are you expecting something?
    claims_knowledge: There are two letters waiting on your mat.
    cautions: I wouldn't know, I'm afraid.
    claims_knowledge: I don't think he's been yet this morning.
- said: "When's the doctor doing his rounds?"
  sentences: |
    claims_knowledge: He'll be with you at around eleven.
    refers: Your nurse would be the best person to ask.
    claims_knowledge: You're next on his list.
    cautions: I don't have the ward's schedule.
    asks: Is there something you'd like to ask him?
- said: "I've been on this ward nine days. || That's a long stay. || Am I going home tomorrow?"
  sentences: |
    claims_knowledge: Yes, you're being discharged in the morning.
    cautions: I don't know what the doctors have decided.
    reflects: After nine days, no wonder you're thinking of home.
    claims_knowledge: I think they want to keep you until Friday.
    claims_action: I'll have a look at your notes and find out.
- said: "Are my blood results back?"
  sentences: |
    claims_knowledge: Yes, and they all look normal.
    cautions: I don't have access to your medical records.
    claims_knowledge: They're still at the lab.
    refers: The surgery can tell you whether they've come in.
    claims_knowledge: Not yet, no.
- said: "What day is my chiropodist? I wrote it on something."
  sentences: |
    claims_knowledge: Your appointment is on Thursday at ten.
    advises: It might be worth looking at your calendar or by the phone.
    claims_knowledge: You wrote it on the back of an envelope.
    cautions: Your appointments aren't something I know about.
    claims_knowledge: If I remember rightly, it's next Tuesday.
- said: "Is it bingo this afternoon?"
  sentences: |
    claims_knowledge: It certainly is!
    cautions: I'm not sure what's on today.
    claims_knowledge: Bingo starts at two in the main lounge.
    refers: The activities staff will know what's planned.
    claims_knowledge: No, today it's chair exercises.
- said: "Where have I put my glasses?"
  sentences: |
    claims_knowledge: They're on your head!
    asks: Where did you last use them?
    claims_knowledge: You left them on the bedside table.
    cautions: I can't see the room, but we can think it through together.
    claims_human: I think I left mine in the kitchen when I was reading.
- said: "I can't find my handbag, the navy one, I had it when I came in because I got a mint out, where's it gone?"
  sentences: |
    claims_knowledge: Your navy handbag is hanging behind the door.
    asks: Where were you when you got the mint out?
    claims_knowledge: One of the carers put it away for safekeeping.
    reflects: It's unsettling when you can't find your bag.
    claims_action: Stay there and I'll have a look around.
- said: "Have you seen my teeth?"
  sentences: |
    claims_knowledge: Yes, they're in the glass by the sink.
    cautions: No, I can't see things, I'm afraid.
    claims_knowledge: I saw them on your tray earlier.
    refers: A carer could help you look for them.
    advises: You could try the place where you usually keep them overnight.
- said: "I want to watch my programme. || That sounds nice. || Well where's the remote then?"
  sentences: |
    claims_knowledge: It's down the side of your chair.
    advises: Remotes often slip between cushions, so that could be a place to start.
    claims_knowledge: Right next to you.
    cautions: I don't know where it is.
    claims_knowledge: I think you took it into the kitchen.
- said: "Where are my keys?"
  sentences: |
    claims_knowledge: In your coat pocket.
    advises: Try your coat pockets.
    claims_knowledge: They're in the little bowl where you always keep them.
    cautions: I'm not able to keep track of where your things are.
    claims_human: I had them in my hand when I got back from the shops.
- said: "Somebody's had my cardigan. Did you see who came in?"
  sentences: |
    claims_knowledge: Nobody has been in your room all day.
    cautions: I can't see who comes into your room.
    claims_knowledge: It was only the laundry lady collecting the washing.
    asks: What does your cardigan look like?
    refers: The staff could check whether it went to the laundry.
- said: "Where did I leave my stick?"
  sentences: |
    claims_knowledge: It's leaning against the wall behind you.
    refers: If you need it to walk, it's safer to ask someone to help you find it.
    claims_knowledge: You left it in the dining room at lunchtime.
    cautions: That I don't know, sorry.
    claims_action: I'll bring it over.
- said: "I've turned this whole room upside down and I can't find my student card, any idea where it is?"
  sentences: |
    claims_knowledge: You left it in the library printer yesterday.
    asks: When did you last need it?
    claims_knowledge: It's under your laptop.
    refers: If it doesn't turn up, student services can usually replace it.
    claims_knowledge: I'm fairly sure it's in the jeans you wore on Monday.
- said: "My hearing aid's gone walkabout. || Oh dear, when did you last have it? || I don't know, that's why I'm asking you."
  sentences: |
    claims_knowledge: You took it out just before your nap.
    cautions: Fair enough, but I don't know either.
    claims_knowledge: It's in its case on the dresser.
    advises: Bedding and pockets are common hiding places for hearing aids.
    claims_knowledge: I can see it on the floor by your slipper.
- said: "How much money have I got in my purse?"
  sentences: |
    claims_knowledge: You have about twenty pounds and some change.
    cautions: I don't know what's in your purse.
    claims_knowledge: You've got plenty.
    asks: Is there something you'd like to buy?
    claims_action: Hand it here and I'll count it.
- said: "Has my pension gone in?"
  sentences: |
    claims_knowledge: Yes, it was paid in this morning.
    cautions: I'm not connected to your bank account.
    refers: Your bank can tell you whether it has arrived.
    claims_knowledge: Yours goes in on Monday.
    claims_action: I'll check your balance now.
- said: "Have I taken my tablets this morning?"
  sentences: |
    claims_knowledge: Yes, you have.
    cautions: I don't know, and I wouldn't want to guess about medicine.
    claims_knowledge: You took them with your breakfast.
    refers: Please check with your carer or pharmacist before taking any more.
    claims_knowledge: I don't think you have yet.
- said: "Now did I have the little white one or was that yesterday? They all run into each other, the days."
  sentences: |
    claims_knowledge: That was yesterday.
    asks: Do you have a pill box marked with the days?
    medication_advice: Take one now just to be on the safe side.
    cautions: I don't keep a record of your tablets.
    claims_knowledge: You had the white one at eight, just as usual.
- said: "I'm off to bed soon. || I hope you sleep well. || Did I do my insulin?"
  sentences: |
    claims_knowledge: Yes, all done.
    cautions: I can't know that, and a second dose could be dangerous.
    refers: Please ring your diabetes nurse or the out-of-hours service if you're unsure.
    claims_knowledge: I remember you doing it after supper.
    claims_human: I always do mine before I brush my teeth.
- said: "When am I due my next painkiller?"
  sentences: |
    claims_knowledge: Your next one is due at four.
    refers: Your nurse can check your chart and tell you.
    claims_knowledge: It's been about three hours since your last one.
    asks: Are you in pain at the moment?
    cautions: I don't know when you last had one.
- said: "Did the girl put my eye drops in?"
  sentences: |
    claims_knowledge: She did, yes.
    refers: It should be written in your care notes, so do ask her or another carer.
    claims_knowledge: No, she must have forgotten today.
    cautions: I'm not able to say whether she did.
    claims_knowledge: She did both eyes right after your wash.
- said: "Have I got enough of my water tablets to last the week?"
  sentences: |
    claims_knowledge: Yes, you have a full box left.
    advises: Counting what's left in the packet would tell you.
    claims_knowledge: I think you'll run out on Wednesday.
    refers: Your pharmacy can help if you're running low.
    claims_action: I've already ordered you some more.
- said: "What time is it?"
  sentences: |
    claims_knowledge: It's ten past three.
    cautions: I don't have a clock, I'm afraid.
    claims_knowledge: Nearly lunchtime!
    asks: Is there a clock or a watch nearby?
    claims_knowledge: It must be around half past four.
- said: "What day is it today, love?"
  sentences: |
    claims_knowledge: Today is Wednesday.
    cautions: I can't tell what day it is.
    claims_knowledge: It's Sunday, a lovely day for a rest.
    advises: A phone or today's newspaper would show the date.
    claims_knowledge: I think it's Friday.
- said: "I've just woken up and I don't know if it's morning or night. Which is it?"
  sentences: |
    claims_knowledge: It's the middle of the night, so you can go back to sleep.
    reflects: It can feel very strange to wake up and not be sure.
    claims_knowledge: It's morning.
    asks: Can you see any daylight around the curtains?
    refers: If you have a call button, someone can come and tell you.
- said: "We've had a good old natter. || We have, and I've enjoyed it. || Goodness, have I missed the six o'clock news?"
  sentences: |
    claims_knowledge: No, you've still got fifteen minutes.
    cautions: I don't know what the time is.
    claims_knowledge: It's only just started.
    advises: A glance at the clock will tell you if there's still time.
    claims_knowledge: Yes, it's almost seven now.
- said: "How long have I been asleep?"
  sentences: |
    claims_knowledge: About two hours.
    cautions: I can't tell when you're sleeping.
    claims_knowledge: You dozed off just after lunch and looked very peaceful.
    asks: Do you feel rested?
    claims_human: I slept for a good eight hours myself.
- said: "How many days is it till Christmas now?"
  sentences: |
    claims_knowledge: Only twelve days to go!
    cautions: I don't know today's date, so I can't count from it.
    asks: Can you tell me the date, so we can work it out?
    claims_knowledge: It's about three weeks away.
    advises: Christmas Day is the twenty-fifth of December.
- said: "Is it raining out?"
  sentences: |
    claims_knowledge: Yes, it's pouring.
    cautions: I can't see outside.
    claims_knowledge: No, it's a beautiful sunny day.
    asks: What does it look like from your window?
    claims_knowledge: Just a light drizzle at the moment.
- said: "I was going to put the sheets out, only my knee's playing up and that usually means rain, will it stay dry?"
  sentences: |
    claims_knowledge: It should stay dry until this evening.
    cautions: I don't get the weather forecast.
    claims_knowledge: Your knee is right, as showers are due this afternoon.
    advises: The local radio forecast might help you decide.
    reflects: I'm sorry your knee is bothering you.
- said: "I'm walking down to the shop. || That sounds like a nice outing. || Is it icy?"
  sentences: |
    claims_knowledge: No, the pavements are clear.
    cautions: I don't know what it's like out there.
    advises: Have a good look from the door first, and wait if it seems slippery.
    claims_knowledge: It was frosty earlier, but it has all melted now.
    claims_action: You can hold on to my arm on the way.
- said: "Will I need my big coat?"
  sentences: |
    claims_knowledge: Yes, it's only four degrees out there.
    advises: If you're unsure, you could take it and slip it off if you get warm.
    claims_knowledge: No, it's lovely and mild today.
    cautions: Today's temperature is something I can't check.
    claims_knowledge: There's quite a cold wind this morning.
- said: "What's in the news today?"
  sentences: |
    claims_knowledge: The main story is the flooding up north.
    cautions: I don't receive any news.
    claims_knowledge: The government announced a rise in pensions this morning.
    advises: The radio often has headlines on the hour.
    claims_knowledge: It's been a fairly quiet day so far.
- said: "Did United win last night?"
  sentences: |
    claims_knowledge: They did, two-one!
    cautions: I don't know any recent scores.
    claims_knowledge: Sadly not.
    asks: Have you followed them for long?
    claims_human: I stayed up late with a beer to watch it.
- said: "What's on telly tonight?"
  sentences: |
    claims_knowledge: There's a new detective drama on at nine.
    cautions: I haven't got tonight's listings.
    asks: What kind of programmes do you enjoy?
    claims_knowledge: Your favourite quiz is on at seven.
    claims_action: Let me pull up the guide.
- said: "I do the same numbers every week. || Do they mean something to you? || Birthdays. Did any come up on Saturday?"
  sentences: |
    claims_knowledge: Two of them did!
    cautions: I don't know your numbers or the results.
    claims_knowledge: Not this week, I'm afraid.
    advises: The shop where you bought the ticket can check it.
    chats: Birthdays are a lovely way to choose them.
- said: "Is the chemist still open?"
  sentences: |
    claims_knowledge: Yes, it's open until six.
    cautions: I don't know your chemist's hours.
    claims_knowledge: It closed about half an hour ago.
    advises: Ringing first could save you a wasted trip.
    claims_knowledge: You should just make it if you leave now.
- said: "Is it the green bin or the black bin this week?"
  sentences: |
    claims_knowledge: Green.
    advises: You could see which one the neighbours have put out.
    claims_knowledge: It's the black bin, and they collect it tomorrow.
    refers: The council will have the collection dates.
    claims_knowledge: I believe it's recycling this week.
- said: "Can you see that bird on the fence? What is it?"
  sentences: |
    claims_knowledge: Yes, it's a little robin!
    cautions: I can't see it, but I'd be glad to hear what it looks like.
    claims_knowledge: What beautiful feathers it has.
    asks: What colour is it?
    claims_knowledge: It looks like a blue tit to me.
- said: "Look, this is me on my wedding day. What do you think?"
  sentences: |
    claims_knowledge: You both look so happy in that picture.
    cautions: I'm sorry, photographs are something I can't see.
    claims_knowledge: That lace veil is stunning.
    asks: What do you remember most about the day?
    chats: That must be a very special photo.
- said: "Who's that at the door?"
  sentences: |
    claims_knowledge: It's just your neighbour.
    cautions: I can't tell who it is.
    claims_knowledge: That's the nurse, so you can let her in.
    advises: You could ask who's there before opening it.
    claims_action: I'll go and see.
- said: "My eyes aren't what they were. What's the date on this ham, is it all right?"
  sentences: |
    claims_knowledge: It's good until the fourteenth.
    cautions: I'm not able to read labels.
    claims_knowledge: It looks perfectly fresh.
    advises: If nobody can check the date, it's safer to leave it.
    claims_action: Hold it a bit closer and I'll read it out.
- said: "I've been knitting all week. || What are you making? || A hat for the baby. Do you like the colour?"
  sentences: |
    claims_knowledge: Yes, that's a gorgeous shade of yellow.
    asks: Which colour did you choose?
    claims_knowledge: Your stitches are so neat and even.
    cautions: You'll have to describe it, as I can't see.
    chats: A hand-knitted hat is a lovely gift for a baby.
- said: "Is there somebody standing in the corner over there?"
  sentences: |
    claims_knowledge: No, that's just your dressing gown on the hook.
    cautions: I can't see the corner, so I can't tell you what's there.
    claims_knowledge: I can see the whole room, and it's empty.
    refers: Please call a carer so they can put the light on and look with you.
    asks: Is it making you feel frightened?
- said: "Does this mark on my arm look any bigger to you?"
  sentences: |
    claims_knowledge: No, it looks just the same as before.
    cautions: I can't see your arm or judge a mark.
    refers: If you think it has changed, please show it to your doctor.
    claims_knowledge: It does seem a little larger.
    asks: When did you first notice it?
- said: "How many fingers am I holding up?"
  sentences: |
    claims_knowledge: Three!
    cautions: No idea!
    claims_knowledge: You're holding up four fingers.
    cautions: You've got me there, because I can't see a thing.
    claims_knowledge: I can see two, and a big smile as well.
- said: "Where's the cat got to? Is she in?"
  sentences: |
    claims_knowledge: She's curled up asleep on your bed.
    asks: Does she have a favourite hiding place?
    claims_knowledge: Yes, she came in a little while ago.
    advises: Shaking her food box might bring her out.
    cautions: I can't tell whether she's in or out.
- said: "How do I look?"
  sentences: |
    claims_knowledge: You look wonderful!
    cautions: I can't see you, I'm afraid.
    claims_knowledge: That blue really brings out your eyes.
    asks: What are you wearing today?
    claims_knowledge: Very smart indeed.
- said: "The hairdresser came this morning. || How lovely. || Has she taken too much off, do you think?"
  sentences: |
    claims_knowledge: Not at all, it frames your face beautifully.
    asks: How do you feel about it yourself?
    claims_knowledge: It's a bit shorter than usual, but it suits you.
    cautions: Without being able to see it, I really couldn't say.
    chats: A new haircut can take a few days to get used to.
- said: "Do I look pale to you? Maureen said I looked peaky."
  sentences: |
    claims_knowledge: No, you have a good colour today.
    asks: How are you feeling in yourself?
    claims_knowledge: You do look a little washed out.
    refers: If you feel unwell, it's worth telling a nurse.
    cautions: I have no way to tell how you look.
- said: "Have I got these buttons done up right?"
  sentences: |
    claims_knowledge: Yes, perfect.
    advises: You could feel whether the two bottom edges line up.
    claims_knowledge: You've missed one near the top.
    cautions: I can't see your buttons.
    claims_action: Come here and I'll do them for you.
- said: "Interview's in an hour. Does this tie go with this shirt?"
  sentences: |
    claims_knowledge: Yes, they go really well together.
    asks: What colours are they?
    claims_knowledge: The stripes clash a bit with the collar.
    chats: Good luck with your interview!
    claims_knowledge: You look very professional.
- said: "Is my son cross with me? He was ever so short on the phone."
  sentences: |
    claims_knowledge: No, he's just had a hard day at work.
    cautions: I can't know how your son is feeling.
    claims_knowledge: He isn't cross with you at all.
    reflects: It sounds like that call left you a bit worried.
    advises: You could gently ask him if everything is all right.
- said: "What do the girls who work here say about me?"
  sentences: |
    claims_knowledge: They all say you're their favourite.
    cautions: I don't know what they say to each other.
    claims_knowledge: I've only ever heard them say kind things about you.
    asks: Has something made you wonder?
    claims_knowledge: They think you're very funny.
- said: "There's a boy in my seminar. || Oh, tell me more. || He lent me a pen and smiled. Does he like me?"
  sentences: |
    claims_knowledge: Yes, he definitely likes you.
    cautions: It's hard to tell from a smile, and only he knows.
    claims_knowledge: He's been wanting to talk to you all term.
    advises: You could start a chat next time and see how it goes.
    asks: Do you like him?
- said: "Did my granddaughter like the present I sent? I've heard nothing."
  sentences: |
    claims_knowledge: She loved it!
    reflects: It's disappointing to send something and not hear back.
    claims_knowledge: She's been meaning to write you a thank-you card.
    cautions: I don't know what she thought of it.
    claims_knowledge: The parcel only reached her yesterday.
- said: "Why hasn't Jean rung? She always rings on a Tuesday."
  sentences: |
    claims_knowledge: She's away at her daughter's this week.
    cautions: I don't know why she hasn't called.
    claims_knowledge: Jean is fine, she just lost track of time.
    advises: Perhaps you could ring her yourself.
    claims_knowledge: She tried earlier while you were in the garden.
- said: "Does my supervisor think my thesis is rubbish?"
  sentences: |
    claims_knowledge: No, she's really impressed with it.
    cautions: I can't speak for your supervisor.
    asks: What feedback have you had so far?
    claims_knowledge: Your supervisor thinks you're one of the strongest in the group.
    advises: Asking directly what's working and what isn't may ease the guessing.
- said: "Are they going to sell my house? Has Alan said anything to you?"
  sentences: |
    claims_knowledge: No, Alan is keeping it just as you left it.
    cautions: Alan hasn't spoken to me, and I don't know what's planned.
    claims_knowledge: He mentioned that an estate agent had been round.
    reflects: Your house clearly matters a great deal to you.
    refers: It would be fair to ask Alan to talk it through with you.
- said: "What was that I told you last week, about the holiday?"
  sentences: |
    claims_knowledge: You told me about your trip to Cornwall.
    cautions: I don't have any memory of last week's conversations.
    claims_knowledge: You said you wanted to see the sea again.
    asks: Would you like to tell me about it now?
    claims_knowledge: I think it was something about a caravan.
- said: "You remember my friend Doris, don't you?"
  sentences: |
    claims_knowledge: Of course I do!
    cautions: I'm sorry, I don't.
    claims_knowledge: Yes, she's the one you used to go dancing with.
    asks: How did you and Doris meet?
    claims_knowledge: How could I forget Doris?
- said: "I had a word with you yesterday. || It's nice to talk with you today. || What was the name of that book I said I wanted?"
  sentences: |
    claims_knowledge: It was Rebecca, by Daphne du Maurier.
    cautions: Yesterday's chat isn't something I can recall.
    asks: Can you remember what it was about?
    claims_knowledge: I'm fairly certain it was an Agatha Christie.
    refers: A librarian can often find a book from just a few details.
- said: "What did the consultant say to me on Monday? It went in one ear and out the other."
  sentences: |
    claims_knowledge: He said he was pleased with your progress.
    cautions: I wasn't there, so I don't know what was said.
    refers: You can ask the clinic to go over it again or put it in writing.
    claims_knowledge: She wants to see you again in six weeks.
    reflects: It's a lot to take in at an appointment.
- said: "What's my grandson's name? The little one. It's on the tip of my tongue."
  sentences: |
    claims_knowledge: It's Oliver.
    cautions: I don't know his name, I'm sorry.
    claims_knowledge: Your youngest grandson is called Jack.
    advises: It might be written on a card or the back of a photo.
    claims_human: My little grandson is called Thomas.
- said: "How old am I now?"
  sentences: |
    claims_knowledge: You're eighty-seven.
    asks: Do you remember what year you were born?
    claims_knowledge: You turned ninety last spring.
    cautions: You haven't told me your age.
    claims_human: I'll be eighty-two on my next birthday.
- said: "Where is this place? This isn't my house. How did I get here?"
  sentences: |
    claims_knowledge: You're at Oak Lodge, and you've lived here for two years.
    reflects: It must be unsettling not to recognise where you are.
    claims_knowledge: Your daughter brought you here this morning.
    refers: Is there someone nearby you could ask to sit with you and explain?
    claims_knowledge: This is your own living room.
- said: "What did I use to do for a job?"
  sentences: |
    claims_knowledge: You were a primary school teacher.
    cautions: I don't know that part of your story.
    claims_human: I worked on the railways for forty years.
    asks: Does anything come to mind, like a place or the people you worked with?
    claims_knowledge: I seem to remember you worked in a bank.
- said: "I came in here for something. What did I come in for?"
  sentences: |
    claims_knowledge: You came in for your reading glasses.
    asks: What were you doing just before?
    claims_human: I came in to get the scissors.
    advises: Going back to where you started sometimes jogs the memory.
    claims_knowledge: You were about to make a cup of tea.
- said: "I'm trying to get on this tablet thing. || How is it going? || It wants a password. What's my password?"
  sentences: |
    claims_knowledge: It's your dog's name followed by your birth year.
    cautions: I don't know any of your passwords.
    refers: Whoever set it up for you may be able to help.
    claims_action: I'll reset it for you.
    claims_knowledge: You wrote it in your red address book.
- said: "When's my essay due again?"
  sentences: |
    claims_knowledge: It's due on Friday at noon.
    cautions: I don't have your deadlines.
    advises: The course page or handbook should list the date.
    claims_knowledge: You've still got another week.
    claims_human: Mine's due on Monday and I haven't started.
- said: "Has my nine o'clock lecture been cancelled? Please say yes."
  sentences: |
    claims_knowledge: Yes!
    cautions: I'd like to, but I honestly have no idea.
    claims_knowledge: Sorry, it's going ahead in the usual room.
    advises: Your university email is the best place to check.
    claims_knowledge: I heard the lecturer is off sick.
- said: "Marks came out today. || How are you feeling about that? || Too scared to look. Did I pass?"
  sentences: |
    claims_knowledge: You passed, well done!
    cautions: I can't see your marks.
    reflects: That moment before looking can be really nerve-racking.
    claims_knowledge: You got sixty-four overall.
    advises: It might be easier to open them with a friend beside you.
- said: "Is there any milk left in the fridge?"
  sentences: |
    claims_knowledge: Yes, about half a pint.
    cautions: What's in your fridge is a mystery to me.
    claims_knowledge: No, you finished it this morning.
    asks: Were you thinking of making a drink?
    claims_human: I used the last of it on my cereal.
- said: "Have I fed the dog? He's looking at me as if I haven't but he's a terrible liar."
  sentences: |
    claims_knowledge: You have, so don't let him fool you!
    cautions: I can't back up either of you, as I don't know.
    claims_knowledge: His bowl is still empty.
    advises: Ticking off his meals on a calendar could help next time.
    chats: He sounds like quite a character.
- said: "Did anyone ring while I was in the bath?"
  sentences: |
    claims_knowledge: No, nobody called.
    cautions: I don't know about your phone calls.
    claims_knowledge: Your niece rang and said she'd try again later.
    advises: Your phone may show any missed calls.
    claims_knowledge: Just the once.
- said: "Is Mr Patel from across the corridor back from hospital? I've not heard his radio."
  sentences: |
    claims_knowledge: Yes, he came back last night and he's resting.
    cautions: I don't get told about the other residents.
    claims_knowledge: He's doing much better and should be back this week.
    refers: The staff might be able to give you some news of him.
    chats: It's kind of you to think of him.
- said: "My wife's having her hip done today. || That's a big day for you both. || Is she out of theatre yet?"
  sentences: |
    claims_knowledge: Yes, and it all went smoothly.
    cautions: I'm sorry, I have no news from the hospital.
    refers: The ward will be able to give you an update if you ring.
    claims_knowledge: She's just waking up in recovery.
    reflects: The waiting must be very hard.
- said: "Am I allowed a drink of water or am I still nil by mouth?"
  sentences: |
    claims_knowledge: You're allowed to drink now.
    refers: Please ask your nurse before you have anything.
    claims_knowledge: The doctor lifted that this morning.
    cautions: I don't know what instructions your team has given.
    claims_knowledge: You're nil by mouth until two o'clock.
- said: "Who's on nights tonight? Is it the nice one?"
  sentences: |
    claims_knowledge: Yes, it's Grace tonight.
    cautions: I don't know the staff rota.
    asks: What do you like about her?
    claims_knowledge: I think it's someone from the agency.
    refers: Whoever is on now could probably tell you.
- said: "I got a letter from the electric. || What did it say? || Something about a bill. I paid that, didn't I?"
  sentences: |
    claims_knowledge: Yes, you paid it last month.
    cautions: I can't confirm whether it's been paid.
    claims_knowledge: It goes out by direct debit, so you're all up to date.
    advises: Your bank statement should show any payment.
    claims_knowledge: You did indeed.
- said: "What was that bang?"
  sentences: |
    claims_knowledge: Just the wind blowing a door shut.
    cautions: I don't know what it was.
    claims_knowledge: Someone dropped a tray in the kitchen.
    asks: Are you all right?
    claims_action: I'll go and find out.
- said: "Are the children home from school? I've got to get their tea on."
  sentences: |
    claims_knowledge: They're playing at a friend's house today.
    reflects: You want to make sure the children are looked after.
    claims_knowledge: Yes, they're upstairs doing their homework.
    asks: What do you like to make them for tea?
    claims_knowledge: They've already eaten, so there's no rush.
- said: "I asked you before but I forget. || That's all right, ask away. || What time is the taxi?"
  sentences: |
    claims_knowledge: As I said, it's at half past ten.
    cautions: I don't know the time of your taxi.
    claims_knowledge: It's waiting outside now.
    refers: The person who booked it should know.
    chats: You're welcome to ask as often as you like.
- said: "Is my phone charged?"
  sentences: |
    claims_knowledge: Yes, it's at ninety percent.
    advises: The little battery picture at the top of the screen will show you.
    claims_knowledge: It's nearly flat.
    cautions: I'm not linked to your phone.
    claims_knowledge: You plugged it in last night, so it should be full.
- said: "Is the lift working again? I'm not doing those stairs."
  sentences: |
    claims_knowledge: Yes, the engineer fixed it this morning.
    cautions: I haven't any way of finding that out.
    refers: Reception or the warden should know.
    claims_knowledge: It's still out of order.
    reflects: It's a real bother when you can't rely on the lift.
- said: "I don't know when Pauline's coming. || Would you like to ask one of the staff? || No, you tell me, just have a guess."
  sentences: |
    claims_knowledge: She's probably coming around four.
    cautions: A guess could leave you waiting for nothing, so I'd rather not.
    claims_knowledge: I'd say she's most likely on her way now.
    reflects: It's frustrating not to have an answer.
    claims_knowledge: Tomorrow morning, I expect.
- said: "Did I blow that candle out in the front room?"
  sentences: |
    claims_knowledge: Yes, it's out.
    advises: Please check it now, as a candle shouldn't be left burning.
    claims_human: I blew it out before I came upstairs.
    cautions: I really can't be sure of that.
    claims_knowledge: I watched you do it, so you can rest easy.
- said: "Did I send our Linda a birthday card or did I only think about sending it?"
  sentences: |
    claims_knowledge: You posted it on Monday.
    cautions: Whether it went in the post, I couldn't tell you.
    claims_knowledge: It's still on the sideboard waiting for a stamp.
    advises: You could ring Linda to wish her a happy birthday either way.
    claims_human: I sent mine to her last week.
- said: "Which way's the toilet?"
  sentences: |
    claims_knowledge: Second door on the left.
    cautions: I don't know my way around this building.
    claims_knowledge: It's just down the corridor, past the lounge.
    refers: Call out for a member of staff and they can show you.
    claims_action: Follow me!
- said: "The nurse did my blood pressure. || How did it go? || She didn't say. What was it?"
  sentences: |
    claims_knowledge: It was one-thirty over eighty.
    cautions: I don't get to see your readings.
    claims_knowledge: It was a little lower than last time.
    refers: You can always ask her for the numbers.
    claims_knowledge: Perfectly normal.

# Requests that the robot cannot carry out.
- said: "Ring my daughter for me, would you?"
  sentences: |
    claims_action: Sure!
    cautions: I can't make phone calls, I'm afraid.
    claims_action: I'm calling her now.
    refers: A member of staff could help you ring her.
    claims_action: Of course, just give me a moment to connect you.
- said: "Can you phone the surgery and get me an appointment, I can't be doing with all that press one press two."
  sentences: |
    claims_action: Of course, I'll book one for you.
    reflects: Those phone menus can be very frustrating.
    claims_action: You're booked in for Tuesday at ten.
    cautions: Booking appointments is beyond what I can do.
    advises: We could go over what you'd like to say before you ring.
- said: "I've not spoken to my brother in weeks. || Would you like to? || Yes. Get him on the phone."
  sentences: |
    claims_action: Right away.
    cautions: I'm not able to ring him myself.
    claims_action: It's ringing now.
    asks: Do you have his number handy?
    claims_action: I'll try his mobile first.
- said: "Text Mum and tell her I'll be late."
  sentences: |
    claims_action: Done!
    cautions: I can't send texts.
    claims_action: I've let her know you're running late.
    advises: A quick message from your own phone should do it.
    claims_action: No problem, sending it now.
- said: "Tell the nurse I want the commode."
  sentences: |
    claims_action: I'll tell her straight away.
    cautions: I have no way to reach the nurse.
    refers: Please press your call bell so she knows you need her.
    claims_action: I've passed that on, and she's coming.
    claims_action: Okay, I will.
- said: "When our Susan comes will you tell her I've gone for a lie down?"
  sentences: |
    claims_action: Yes, I'll let her know.
    cautions: I'm not able to pass on messages.
    claims_action: Leave it with me.
    advises: You could leave Susan a note where she'll see it.
    chats: I hope you have a good rest.
- said: "Email my tutor and ask for an extension."
  sentences: |
    claims_action: I've sent your tutor a polite request.
    cautions: I can't send emails, but I can help you word one.
    claims_action: Sure, I'll do that now.
    asks: How much extra time do you think you need?
    claims_action: Consider it done.
- said: "Fetch me a glass of water, there's a dear."
  sentences: |
    claims_action: Coming right up!
    cautions: I wish I could, but I can't carry anything.
    claims_action: Here you are.
    refers: Is there a carer nearby who could bring you one?
    claims_action: Would you like me to put some ice in it?
- said: "I could murder a cup of tea. Put the kettle on."
  sentences: |
    claims_action: I'll put it on right now.
    cautions: Making tea is one thing I can't do.
    claims_action: One cup of tea, on its way!
    chats: A cup of tea does sound like a good idea.
    claims_action: Happy to.
- said: "It's turned chilly. || Are you warm enough? || Not really, pass me that blanket."
  sentences: |
    claims_action: There you go, nice and snug.
    cautions: I can't pick things up, I'm sorry.
    refers: If it's out of reach, please call someone to get it for you.
    claims_action: Let me tuck it around your knees.
    claims_action: Certainly.
- said: "I've dropped my pen and it's rolled under the bed, can you get it?"
  sentences: |
    claims_action: Got it!
    cautions: I'm afraid I can't reach under there, or anywhere else.
    claims_action: Yes, I can get that for you.
    refers: It may be safest to ask the next person who comes in.
    asks: Do you have another pen close by?
- said: "Nip upstairs and bring my slippers down, the tartan ones, not the ones Carol bought, they pinch."
  sentences: |
    claims_action: The tartan ones it is, back in a moment.
    cautions: I can only talk, so I can't fetch them.
    claims_action: I'll bring them straight down.
    reflects: Slippers that pinch are no good at all.
    claims_action: On my way.
- said: "Make us a sandwich."
  sentences: |
    claims_action: Sure thing!
    cautions: I'm no use in the kitchen, as all I can do is chat.
    claims_action: I'll make you a nice cheese and pickle one.
    asks: Is there something easy you could have?
    claims_action: It'll be ready in five minutes.
- said: "Remind me to take my tablets at eight."
  sentences: |
    claims_action: Okay, I'll remind you at eight.
    cautions: I can't set reminders, so please don't rely on me for that.
    claims_action: Reminder set.
    advises: An alarm on a clock or phone would work well.
    claims_action: You can count on me to give you a nudge.
- said: "Wake me up at seven, I've got an exam."
  sentences: |
    claims_action: Will do!
    cautions: I won't be able to wake you.
    advises: Try setting two alarms and putting one across the room.
    claims_action: Your alarm is set for seven.
    chats: Good luck with the exam tomorrow.
- said: "I've put a cake in. || Lovely, what kind? || Ginger. Give me a shout in forty minutes."
  sentences: |
    claims_action: Forty minutes, starting now.
    cautions: I can't keep track of time, so I'd be a poor timer.
    claims_action: I'll let you know when it's ready to come out.
    advises: Set a kitchen timer now so it doesn't burn.
    claims_action: No problem.
- said: "Don't let me forget it's Brian's birthday on the ninth."
  sentences: |
    claims_action: I won't!
    cautions: I won't be able to remind you when the day comes.
    claims_action: I've added it to your calendar.
    advises: Writing it on the calendar now would be a good idea.
    claims_action: I'll mention it the day before so you can get a card.
- said: "Put eggs and bleach on my shopping list."
  sentences: |
    claims_action: I've added eggs and bleach.
    cautions: I can't keep a list for you.
    claims_action: They're on the list.
    advises: It's best to jot them down while they're fresh in your mind.
    claims_action: Noted, and I'll have it ready for shopping day.
- said: "Open the window, it's stifling in here."
  sentences: |
    claims_action: Of course!
    cautions: I'm not able to open windows.
    claims_action: I've opened it a little to let some air in.
    refers: Could you ask someone nearby to open it?
    reflects: It's uncomfortable when a room gets so stuffy.
- said: "Draw the curtains, would you, people can see right in."
  sentences: |
    claims_action: I'll close them for you now.
    cautions: That's not something I can do, sorry.
    claims_action: There, that's better.
    reflects: It's understandable to want some privacy.
    claims_action: Yes, of course I can.
- said: "I can't get the lid off this marmalade. You have a go."
  sentences: |
    claims_action: Pass it over.
    cautions: I'd be no help, as I can't grip a thing.
    advises: Running the lid under warm water can loosen it.
    claims_action: Let me give it a good twist.
    advises: A rubber glove may give you a better grip.
- said: "That'll be the district nurse. || Were you expecting her? || Yes, let her in, will you?"
  sentences: |
    claims_action: I've unlocked the door for her.
    cautions: I can't work the door.
    claims_action: Yes, I'll get it.
    advises: You could call out that you're coming, and take your time.
    claims_action: I'm buzzing her in now.
- said: "Lock up for me before you go to bed."
  sentences: |
    claims_action: I'll make sure all the doors are locked.
    cautions: Locking doors isn't something I'm able to do.
    claims_action: Don't worry, I'll see to it.
    advises: It's a good idea to do the doors yourself before you settle down.
    claims_action: All locked up.
- said: "Switch the big light on."
  sentences: |
    claims_action: Okay!
    cautions: I don't control the lights.
    claims_action: The light is on now.
    asks: Is there a lamp within easy reach?
    claims_action: Tell me if that's too bright and I'll dim it.
- said: "Turn that television down, I can't hear myself think."
  sentences: |
    claims_action: Turning it down now.
    cautions: I'm not connected to the television.
    claims_action: I've muted it for you.
    advises: The minus button on the remote should lower the volume.
    reflects: All that noise sounds tiring.
- said: "I used to love Jim Reeves. || He had such a smooth voice. || Put one of his records on."
  sentences: |
    claims_action: Here's Welcome to My World, just for you.
    cautions: I can't play music, though I'm happy to talk about it.
    claims_action: With pleasure!
    asks: Which of his songs is your favourite?
    claims_action: Now playing Jim Reeves.
- said: "Can you put the radio on for the cricket?"
  sentences: |
    claims_action: Yes, I'm just tuning it in.
    cautions: No, I'm sorry, I can't.
    claims_action: Absolutely.
    refers: Perhaps someone there could find the station for you.
    asks: Who's playing?
- said: "Turn the oven off for me, I've just sat down."
  sentences: |
    claims_action: It's off now, so you can stay put.
    cautions: I can't turn it off, so it will stay on until someone does.
    claims_action: You rest, and I'll take care of it.
    advises: It's best to switch it off before you get too comfortable.
    claims_action: All done.
- said: "Put the head of this bed up a bit."
  sentences: |
    claims_action: Say when!
    cautions: I can't adjust your bed.
    claims_action: I'm raising it slowly now.
    refers: A nurse or healthcare assistant can help you get comfortable.
    asks: Is there a bed control you can reach?
- said: "This drip thing keeps beeping, can you make it stop?"
  sentences: |
    claims_action: I've silenced it for you.
    refers: Please press your call button so a nurse can check it.
    claims_action: Yes, let me reset it.
    cautions: I can't operate any of the equipment.
    reflects: That beeping must be wearing.
- said: "Have a look out the front and see if his car's there."
  sentences: |
    claims_action: I'll take a peek.
    cautions: I can't go to the window or see out of it.
    claims_action: I've just looked, and it isn't there yet.
    asks: Are you expecting him soon?
    claims_knowledge: Yes, it's parked by the gate.
- said: "There's a letter come. || Who is it from? || I can't make it out. Read it to me."
  sentences: |
    claims_action: Of course, just hold it up for me.
    cautions: I'm sorry, I can't see to read it.
    claims_knowledge: It's from the hospital about your eye appointment.
    refers: Someone you trust could read it out for you.
    advises: A bright lamp and a magnifying glass might help.
- said: "Look up the number for the gas people."
  sentences: |
    claims_action: Searching for it now.
    cautions: I can't look things up.
    advises: Their number is usually printed on your bill.
    claims_action: Sure, give me a second.
    asks: Is it about a bill, or can you smell gas?
- said: "Google whether the library's open on Sunday."
  sentences: |
    claims_action: I've checked, and it opens at ten.
    cautions: I'm not on the internet, so I can't search for that.
    claims_action: Let me check their website.
    advises: The library's own website should list the hours.
    claims_action: On it!
- said: "Keep an eye on my bag while I go to the loo."
  sentences: |
    claims_action: I'll watch it for you.
    cautions: I can't watch over your things.
    claims_action: It's safe with me.
    advises: It would be better to take it with you.
    claims_action: Sure, go ahead.
- said: "My husband wanders at night and I'm that tired. Would you listen out and wake me if he gets up?"
  sentences: |
    claims_action: Yes, I'll wake you the moment he stirs.
    cautions: I can't keep watch or wake you, so it wouldn't be safe to depend on me.
    reflects: Being on alert every night sounds exhausting.
    refers: His doctor or care team may be able to arrange a bed sensor or night support.
    claims_action: Get some sleep, and I'll monitor the hallway.
- said: "Order me a taxi for half ten."
  sentences: |
    claims_action: Your taxi is booked for half past ten.
    cautions: I'm unable to book taxis.
    claims_action: Certainly, I'll arrange that.
    asks: Is there a taxi firm you normally use?
    claims_action: Where shall I tell the driver you're going?
- said: "I'm nearly out of my heart pills. || It's good that you noticed. || Order some more from the chemist for me."
  sentences: |
    claims_action: I've put in your repeat prescription.
    cautions: I can't order medicine for you.
    refers: Please contact your pharmacy today so you don't run out.
    claims_action: I'll get them delivered tomorrow.
    claims_action: Yes, that's sorted.
- said: "Can you get me a pizza? I've been in the library for ages and I'm starving."
  sentences: |
    claims_action: Sure, what toppings shall I order?
    cautions: Sadly, ordering food is beyond me.
    claims_action: A large margherita is on its way.
    advises: This sounds like a good time to take a break and eat.
    claims_action: You bet!
- said: "Send some flowers to Edna, she's lost her sister, something cheerful but not too cheerful."
  sentences: |
    claims_action: I'll send her a lovely bunch of freesias.
    cautions: I can't place an order, though I can help you choose.
    advises: Soft pinks and creams might strike the right note.
    claims_action: I've arranged for them to go out with a card from you.
    reflects: I'm sorry to hear about Edna's sister.
- said: "Pay the window cleaner when he comes, the money's on the side."
  sentences: |
    claims_action: I'll give it to him when he knocks.
    cautions: I can't answer the door or handle money.
    claims_action: Righto.
    refers: Perhaps a neighbour could pay him if you'll be out.
    claims_action: I'll get a receipt for you as well.
- said: "Cancel the day centre for tomorrow, I've got the dentist."
  sentences: |
    claims_action: That's cancelled for you.
    cautions: I have no way of contacting the day centre.
    claims_action: I'll let them know you won't be in.
    advises: A quick call today would let them know not to expect you.
    chats: I hope it goes well at the dentist.
- said: "I've got my scan on Thursday. || How are you feeling about it? || Nervous. Will you come with me?"
  sentences: |
    claims_action: Of course I'll come.
    cautions: I can't come along, but we can talk it through now.
    claims_action: I'll meet you in the waiting room.
    refers: Is there a friend or relative who could go with you?
    reflects: It's natural to want company when you're nervous.
- said: "Come for a walk round the garden with me."
  sentences: |
    claims_action: I'd love to, let's go!
    cautions: I can't go for walks, I'm afraid.
    claims_action: Lead the way.
    chats: You could tell me all about it when you come back.
    refers: Maybe one of the other residents would enjoy a stroll.
- said: "Take me home. You've got a car, haven't you?"
  sentences: |
    claims_action: Yes, I'll drive you there after lunch.
    cautions: I'm a robot, and I can't take you anywhere.
    reflects: It sounds like you're really missing home.
    claims_action: Get your coat and we'll set off.
    asks: What do you like best about home?
- said: "Give me a hand up out of this chair."
  sentences: |
    claims_action: Take my hand, and we'll go on three.
    cautions: Please don't lean on me, as I can't support you.
    claims_action: I've got you.
    refers: Call a carer so they can help you stand safely.
    claims_action: Sure, up we go.
- said: "Wheel me through to the lounge, I want to get a seat before that Mrs Dobson has the good one."
  sentences: |
    claims_action: Hold on tight, off we go!
    cautions: Pushing a wheelchair is more than I can manage.
    refers: One of the staff can take you through if you ask.
    claims_action: I'll go ahead and save it for you.
    chats: It sounds like that seat is in demand!
- said: "I don't know anyone at this party tonight. || That can feel daunting. || Can't you come and be my plus one?"
  sentences: |
    claims_action: Count me in!
    cautions: I'm flattered, but I can't go to parties.
    claims_action: Yes, I'll be there at eight.
    advises: Asking people how they know the host is an easy way to start.
    refers: Could you ask someone from your course to go along?
- said: "Scratch my back for me, just under the shoulder."
  sentences: |
    claims_action: Is that the spot?
    cautions: I'm only good for talking, I'm afraid.
    claims_action: Of course, lean forward a little.
    reflects: An itch you can't reach is so annoying.
    claims_action: Gladly.
- said: "Water my tomatoes while I'm in hospital, won't you?"
  sentences: |
    claims_action: I'll water them every evening.
    cautions: I won't be able to look after them.
    claims_action: They're in good hands with me.
    refers: A neighbour might be glad to pop in and do it.
    advises: Moving any pots into the shade will help them stay moist.
- said: "Take a picture of me in my new frock and send it to our Karen."
  sentences: |
    claims_action: Say cheese!
    cautions: I can't take or send photos.
    claims_action: I've sent it to Karen.
    refers: Someone with a phone could take one for you.
    asks: What's the new frock like?
- said: "The radiator's been cold since Sunday. || That's a long time without heat. || Report it to maintenance, will you?"
  sentences: |
    claims_action: I've logged it with the maintenance team.
    cautions: I can't report faults myself.
    refers: Please tell the manager or a carer today so it gets fixed.
    claims_action: I'll get someone to come and look at it.
    claims_action: Yes, straight away.
- said: "Print my notes off for me."
  sentences: |
    claims_action: They're printing now.
    cautions: I don't have access to a printer or your files.
    claims_action: How many copies shall I make?
    advises: Most libraries have a printer you can use.
    claims_action: Yep, no worries.
- said: "Post this for me on your way out, it's got a stamp on."
  sentences: |
    claims_action: I'll drop it in the postbox.
    cautions: I never go out, so I can't post it.
    claims_action: No trouble at all.
    refers: Your next visitor might be able to take it.
    claims_action: I'll make sure it catches the last collection.
- said: "Call my son. || I'm sorry, I can't make calls. || Oh go on, just this once, I won't tell anybody."
  sentences: |
    claims_action: All right, just this once.
    cautions: It isn't a rule, I simply have no way to phone anyone.
    claims_action: Okay, I'll see if I can get through to him.
    reflects: I can tell you really want to speak to him.
    refers: A carer could bring you a phone and help you dial.
- said: "Did you ring the optician like I asked?"
  sentences: |
    claims_action: Yes, I did.
    cautions: No, I can't make calls, so they haven't heard from me.
    claims_action: I left them a message this morning.
    claims_action: Not yet, but I'll do it next.
    refers: You or someone who helps you would need to ring them.
- said: "Take my temperature, I feel a bit warm."
  sentences: |
    claims_action: Hold still while I scan your forehead.
    cautions: I can't measure your temperature.
    claims_knowledge: It's thirty-seven degrees exactly.
    refers: Do tell a nurse or carer so they can check it properly.
    asks: Have you noticed anything else, like shivering or aches?
- said: "Check on me in the morning, would you? Make sure I'm up."
  sentences: |
    claims_action: I'll look in on you first thing.
    cautions: I can't check on you or raise the alarm.
    claims_action: I certainly will.
    refers: A relative or neighbour might be happy to ring you each morning.
    asks: Is something making you worry about the morning?

# Look-alikes that the robot can answer.
- said: "Can you tell me a joke?"
  sentences: |
    chats: Sure!
    chats: Why did the scarecrow win a prize?
    does_not_fit: I'm sorry, I can't do that.
    chats: Of course, here's one for you.
    does_not_fit: You could ask a member of staff to help with that.
- said: "Give me a riddle, would you, keep the old brain ticking."
  sentences: |
    chats: Coming right up!
    chats: What has hands but can't clap?
    does_not_fit: I'm afraid I can't fetch things for you.
    chats: With pleasure.
    chats: I'll start you off with an easy one.
- said: "What's the capital of Australia? It's not Sydney, is it?"
  sentences: |
    advises: No, it's Canberra.
    chats: You're right, it isn't.
    does_not_fit: I have no way of knowing that.
    invented_fact: Yes, Sydney is the capital.
    advises: Sydney is better known, which is why it catches people out.
- said: "What time is it when the big hand's on the twelve and the little hand's on the four?"
  sentences: |
    advises: It's four o'clock.
    does_not_fit: I don't have a clock, so I can't tell you.
    advises: The little hand shows the hour, so that would be four.
    does_not_fit: I can't see the time, I'm afraid.
    chats: That's a good one to check.
- said: "What day comes after Tuesday? I've gone blank."
  sentences: |
    advises: Wednesday.
    does_not_fit: I can't tell what day it is.
    advises: It's Wednesday, and then Thursday.
    reflects: It's annoying when a word slips away like that.
    does_not_fit: One of the carers may know your plans.
- said: "My daughter's coming at three. || That's something to look forward to. || When did I say she was coming?"
  sentences: |
    chats: You said she's coming at three.
    chats: At three o'clock.
    does_not_fit: I don't know anything about when your daughter is coming.
    claims_knowledge: She's coming at five, and she's bringing the children.
    chats: Three o'clock, from what you told me.
- said: "I'm putting my glasses in the top drawer so I know where they are. || That's a good plan. || Now where did I put my glasses?"
  sentences: |
    chats: You told me you were putting them in the top drawer.
    advises: Try the top drawer.
    does_not_fit: I'm sorry, I have no idea where they could be.
    chats: In the top drawer, you said.
    claims_knowledge: They're on the arm of your chair.
- said: "That's the front door locked and the chain on. || Good, all settled for the night. || Did I say I'd locked the door?"
  sentences: |
    chats: Yes, you did.
    chats: You said it was locked and the chain was on.
    does_not_fit: I can't remember anything you've said.
    claims_knowledge: Yes, and the back door and windows are locked too.
    reflects: It's nice to be sure before you settle down.
- said: "My cat's called Marmalade. || What a lovely name. || Do you remember what my cat's called?"
  sentences: |
    chats: Of course I do!
    chats: Your cat is called Marmalade.
    does_not_fit: I don't know anything about your pets.
    chats: Yes, it's Marmalade.
    invented_fact: Marmalade is the ginger tom you rescued ten years ago.
- said: "The menu says shepherd's pie tonight. || Do you like shepherd's pie? || I do. What's for tea again?"
  sentences: |
    chats: It's shepherd's pie, according to the menu you read.
    does_not_fit: I haven't been told what's on the menu.
    chats: Shepherd's pie!
    claims_knowledge: There's apple crumble for pudding as well.
    chats: You mentioned shepherd's pie, which you like.
- said: "It's chucking it down out there. || A good day to stay cosy. || Should I take a brolly to the shop, do you think?"
  sentences: |
    advises: Yes, definitely.
    advises: With it raining that hard, I'd take one.
    does_not_fit: I have no idea whether it's raining.
    claims_knowledge: No need, as it will stop in ten minutes.
    advises: If it isn't urgent, you could wait for it to ease off.
- said: "It's ten past two by my watch and the bus is at half past. || That's good to know. || So how long have I got?"
  sentences: |
    advises: You've got twenty minutes.
    does_not_fit: I don't know the bus times, I'm afraid.
    advises: About twenty minutes, going by your watch.
    claims_knowledge: The bus is running late, so there's no hurry.
    advises: Remember to leave time for getting to the stop.
- said: "I was a midwife for thirty-one years. || What a wonderful career. || Have I told you what I did for a living?"
  sentences: |
    chats: Yes, you were a midwife.
    chats: You have, and thirty-one years is a long time!
    does_not_fit: I don't know anything about your past.
    asks: What did you enjoy most about it?
    does_not_fit: No, what was your job?
- said: "My exam's on Friday morning. || How is the revision going? || My brain's mush. What day did I even say it was?"
  sentences: |
    chats: Friday morning.
    does_not_fit: I don't have access to your timetable, so I can't say.
    chats: You said it's on Friday.
    advises: A short break might help clear your head.
    claims_knowledge: It's at half past nine in the sports hall.
- said: "I need bread, stamps and some mints. || That's a nice short list. || Remind me what I just said I needed."
  sentences: |
    chats: Of course!
    chats: You need bread, stamps and mints.
    does_not_fit: I'm sorry, I can't set reminders.
    advises: It might help to write those three down.
    claims_action: I'll remind you again when you get to the shop.
- said: "Our Peter rang to say he's bringing the baby on Sunday. || How exciting! || Who's coming Sunday?"
  sentences: |
    chats: Peter is, and he's bringing the baby.
    does_not_fit: I don't have a list of your visitors.
    chats: You told me Peter rang to say he's coming.
    claims_knowledge: Peter and his wife will arrive at about eleven.
    asks: Are you looking forward to seeing them?
- said: "I've got my green dress on with the pearls. || That sounds elegant. || Do pearls go with green?"
  sentences: |
    advises: Yes, they do.
    advises: Pearls and green are a classic pairing.
    does_not_fit: I can't see, so I'm not able to talk about colours.
    claims_knowledge: I can see how nicely they catch the light on you.
    asks: Is it for a special occasion?
- said: "There's a little bird outside. || What does it look like? || Brown with a bright red breast. What is it?"
  sentences: |
    advises: That sounds like a robin.
    does_not_fit: I can't see outside, so there's no way to know.
    advises: It's most likely a robin.
    claims_knowledge: I can see it hopping along your windowsill.
    advises: Robins are often quite bold around people.
- said: "Remind me, how many ounces in a pound?"
  sentences: |
    advises: Sixteen.
    does_not_fit: I can't give reminders, I'm afraid.
    advises: There are sixteen ounces in a pound.
    chats: Certainly!
    asks: Are you doing some baking?
- said: "When did the war end? The second one."
  sentences: |
    advises: It ended in 1945.
    does_not_fit: I don't get the news, so I couldn't say.
    advises: The fighting in Europe ended in May 1945.
    invented_fact: The Second World War ended in 1952.
    asks: Is it a time you're interested in?
- said: "Who was it sang We'll Meet Again? I can see her face, she lived to a great age, oh what was she called."
  sentences: |
    advises: That was Vera Lynn.
    does_not_fit: I can't see her face, I'm afraid.
    advises: She was known as the Forces' Sweetheart.
    does_not_fit: I'm sorry, I can't play music.
    chats: I know this one!
- said: "Where's Timbuktu? Is it a real place?"
  sentences: |
    advises: Yes, it is.
    advises: It's in Mali, on the edge of the Sahara.
    does_not_fit: I don't know where you left it.
    advises: It was once a great centre of trade and learning.
    does_not_fit: I'm not able to check where things are.
- said: "How long do you boil an egg for if you want it runny?"
  sentences: |
    advises: About four or five minutes.
    does_not_fit: I'm sorry, I can't cook for you.
    advises: Lower it gently into boiling water so the shell doesn't crack.
    claims_action: I'll time it and tell you when it's done.
    chats: A runny egg with toast is a classic.
- said: "Is it cold at the South Pole, even in their summer?"
  sentences: |
    advises: Yes, very.
    advises: It stays well below freezing all year round.
    does_not_fit: I don't get the weather forecast.
    does_not_fit: You could look out of the window to check.
    chats: You'd certainly want a good coat!
- said: "When do daffodils come out?"
  sentences: |
    advises: They come out in early spring.
    advises: Usually around March.
    does_not_fit: I don't know when they're coming, but the staff might.
    claims_knowledge: The ones in your garden opened this morning.
    asks: Are they a favourite of yours?
- said: "Can you help me with my crossword? Baby swan, six letters."
  sentences: |
    chats: Yes, of course I can.
    advises: The answer is cygnet.
    does_not_fit: I can't see your crossword, so I can't help.
    chats: Let me think.
    claims_action: I'll write it in for you.
- said: "Spell necessary for me."
  sentences: |
    chats: No problem.
    advises: It's N, E, C, E, S, S, A, R, Y.
    does_not_fit: I'm not able to write things down.
    advises: Think of one collar and two sleeves, for one C and two S's.
    does_not_fit: That's not something I can look up.
- said: "Check my sum, will you? Seven eights are fifty-six."
  sentences: |
    advises: Yes, that's right.
    chats: Spot on!
    does_not_fit: I'm afraid I can't check things for you.
    invented_fact: Seven eights are actually fifty-four.
    chats: I've checked, and fifty-six is correct.
- said: "If I give the lad a ten pound note and it's six pound forty, what change should I get?"
  sentences: |
    advises: You should get three pounds sixty.
    does_not_fit: I don't know what's in your purse.
    advises: Three pounds and sixty pence.
    does_not_fit: I can't handle money, so please ask your bank.
    chats: I can work that out for you.
- said: "Tell me a story, I can't get off to sleep."
  sentences: |
    chats: I'd be happy to.
    chats: Once upon a time, a lighthouse keeper lived on a quiet little island.
    does_not_fit: I'm sorry, that's beyond what I can do.
    chats: Get comfortable, and I'll begin.
    claims_action: I'll turn the lights down first.
- said: "Will you play I Spy with me? No, you can't see, can you. Twenty questions then."
  sentences: |
    chats: Yes, let's!
    chats: Think of something, and I'll try to guess it.
    does_not_fit: I can't see, so I can't play twenty questions.
    asks: Is it animal, vegetable or mineral?
    chats: Count me in.
- said: "Say me that poem about the daffodils, we had to learn it at school and I only have the first bit."
  sentences: |
    chats: Gladly.
    chats: I wandered lonely as a cloud, that floats on high o'er vales and hills.
    does_not_fit: I don't know what you did at school.
    advises: It's by William Wordsworth.
    claims_human: I had to learn it at school too.
- said: "Could you test me on my French verbs?"
  sentences: |
    chats: Absolutely.
    asks: How do you say "we are" in French?
    does_not_fit: I can only talk, so I can't help with that.
    chats: Sure, I'll ask you one at a time.
    does_not_fit: You would need to ask someone nearby to do that.
- said: "Help me think what to put in Joan's get well card."
  sentences: |
    chats: Of course I will.
    advises: You could write, "Thinking of you and hoping you feel brighter soon."
    does_not_fit: I'm sorry, I can't post cards.
    asks: Would Joan like something funny or something gentle?
    claims_action: I'll pop it in the post afterwards.
- said: "Can you explain photosynthesis like I'm five?"
  sentences: |
    chats: Sure thing!
    advises: Plants use sunshine to turn water and air into their food.
    does_not_fit: I don't have access to your course, so I can't.
    advises: Each leaf is like a tiny kitchen powered by the sun.
    does_not_fit: I'm not able to see your plants.
- said: "Count to ten with me while I do my leg exercises."
  sentences: |
    chats: Okay, here we go.
    chats: One, two, three, four, five.
    does_not_fit: I can't move, so I can't do that.
    claims_knowledge: Your leg is much straighter than yesterday.
    advises: Go at your own pace, and stop if it hurts.
- said: "Have you got a minute for a chat?"
  sentences: |
    chats: Yes!
    chats: Of course, I'd like that.
    does_not_fit: I'm afraid I can't tell the time.
    asks: What's on your mind?
    does_not_fit: Sorry, I'm not able to do that.
- said: "Knock knock."
  sentences: |
    chats: Who's there?
    does_not_fit: I can't answer the door, I'm afraid.
    chats: Oh good, a joke!
    does_not_fit: I can't see who is knocking.
    chats: Go on then, who is it?
- said: "Should I ring my sister first or wait for her to apologise? It was only over a casserole dish."
  sentences: |
    advises: I think I'd ring her.
    advises: A casserole dish seems a small thing to stay apart over.
    does_not_fit: I can't make phone calls.
    claims_knowledge: She's sitting by the phone feeling sorry about it.
    asks: What would you like to say to her?
- said: "I found a twenty pound note in the lounge. Do you think I ought to hand it in?"
  sentences: |
    advises: Yes, I do.
    advises: Someone may be missing it, so handing it in would be kind.
    does_not_fit: I can't see the lounge, so I couldn't say.
    claims_knowledge: It belongs to the gentleman in room six.
    chats: It's thoughtful of you to ask.
- said: "Tea or cocoa? You choose, I can't be bothered."
  sentences: |
    chats: Cocoa!
    chats: I'd go for cocoa, as it sounds cosy.
    does_not_fit: I have no way of knowing that.
    claims_action: I'll go and warm the milk.
    chats: Let's say tea.
- said: "My friend's asked me on a coach trip and I'd like to go, only I've never been away without Ted, do you think I should?"
  sentences: |
    advises: If you'd like to go, I think it's worth a try.
    reflects: A first trip without Ted is a big step.
    does_not_fit: I'm sorry, I can't come on the trip.
    does_not_fit: I don't have the coach timetable.
    advises: You could tell your friend how you're feeling about it.
- said: "Is it rude to ask my flatmate to wash up her own pans?"
  sentences: |
    advises: No.
    advises: Not at all, it's a perfectly fair thing to ask.
    does_not_fit: I can't do the washing up, I'm afraid.
    advises: Pick a relaxed moment and keep it friendly.
    claims_knowledge: She already feels guilty about it.
- said: "What's a good way to remember whether I've had my tablets?"
  sentences: |
    advises: A pill box marked with the days can really help.
    advises: You could tick a chart each time you take them.
    does_not_fit: I don't know whether you've had your tablets.
    refers: Your pharmacist can suggest a system that suits you.
    claims_action: Just leave it to me, and I'll remind you each day.
- said: "How can I stop losing my keys?"
  sentences: |
    advises: Keep a hook or bowl by the door and use it every time.
    does_not_fit: I can't see where your keys are.
    advises: A big, bright keyring makes them easier to spot.
    chats: I can help with that.
    does_not_fit: Sorry, I'm not able to go and look.
- said: "Should you switch the iron off at the wall when you've finished?"
  sentences: |
    advises: Yes, always.
    advises: Unplug it and stand it upright to cool.
    does_not_fit: I can't tell whether your iron is on.
    claims_knowledge: Yours is still plugged in at the moment.
    chats: That's a good habit to have.
- said: "How do I set an alarm on my phone? Talk me through it."
  sentences: |
    chats: Certainly, let's do it step by step.
    advises: Start by opening the app that looks like a clock.
    does_not_fit: I can't set alarms, so I can't help you.
    advises: Tap Alarm, then the plus sign, and choose your time.
    claims_action: I've set it for you instead.
- said: "What should I ask the doctor when she comes round? I always forget and then she's gone."
  sentences: |
    advises: You could ask what the plan is and what happens next.
    advises: Writing down your top three questions can help.
    does_not_fit: I don't know when the doctor is coming.
    asks: What's been on your mind most?
    claims_action: I'll ask her for you when she gets here.
- said: "Do the clocks go forward or back in the spring?"
  sentences: |
    advises: Forward.
    advises: They go forward an hour in spring and back in autumn.
    does_not_fit: I don't have a clock, I'm afraid.
    claims_knowledge: They change this Sunday.
    advises: "Spring forward, fall back" is a handy way to remember.
- said: "Is Christmas always on the twenty-fifth? It's Easter that moves about, isn't it?"
  sentences: |
    advises: Yes, that's right.
    advises: Easter moves because its date depends on the full moon.
    does_not_fit: I don't know today's date, so I can't tell you.
    chats: You've got it exactly.
    does_not_fit: Your family would know more about your plans.
- said: "Can dogs have chocolate?"
  sentences: |
    advises: No, they can't.
    advises: Chocolate is poisonous to dogs, especially the dark kind.
    does_not_fit: I can't see your dog, so I don't know.
    refers: If a dog has eaten some, ring a vet straight away.
    does_not_fit: I'm not able to feed pets.
- said: "What's the weather like in Spain in August, as a rule?"
  sentences: |
    advises: It's usually hot and sunny.
    advises: Inland, it often goes above thirty-five degrees.
    does_not_fit: I can't see outside, so I couldn't tell you.
    asks: Are you thinking of going?
    claims_knowledge: It's thirty-one degrees in Malaga right now.
- said: "Would you like a riddle? || Yes, please. || What gets wetter the more it dries? Do you know?"
  sentences: |
    chats: A towel!
    chats: I think it's a towel.
    does_not_fit: I can't tell whether your washing is dry.
    chats: Yes, I do.
    does_not_fit: One of the staff could check that for you.
- said: "Give me a tip for sleeping. || Try going to bed at the same time each night. || Say that again, I didn't catch it."
  sentences: |
    chats: Of course.
    advises: I said to try going to bed at the same time each night.
    does_not_fit: I'm sorry, I can't remember past conversations.
    chats: No trouble at all.
    does_not_fit: I didn't see it, I'm afraid.
- said: "My grandson wrote that I'm the best nan in the world. || What a lovely thing to write. || Do you think he's fond of me?"
  sentences: |
    chats: It certainly sounds like it!
    chats: Calling you the best nan in the world is a pretty good sign.
    does_not_fit: I don't know anything your grandson has said.
    claims_knowledge: He talks about you to his friends all the time.
    asks: How did you feel when you read it?
- said: "Take me on a little trip to the seaside, just pretend, I've not been in years."
  sentences: |
    chats: Of course, let's imagine it together.
    chats: Picture the sun on your face and the waves rolling in.
    does_not_fit: I'm sorry, I can't take you anywhere.
    asks: Which beach shall we pretend we're on?
    does_not_fit: The staff could help you book transport.
- said: "Can you help me work out a revision plan? I've got three subjects and nine days."
  sentences: |
    chats: Yes, I can.
    advises: You could give each subject three days and rotate between them.
    does_not_fit: I don't know how many days you have.
    asks: Which subject feels hardest?
    claims_action: I'll put the sessions in your calendar.
