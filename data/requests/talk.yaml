# Model-written.
repeat: |
  Sorry, what was that?
  Come again, love?
  Pardon?
  Eh?
  What?
  Huh?
  You what?
  Say again?
  I beg your pardon?
  Could you repeat that, please?
  I didn't catch that.
  One more time.
  What did you just say?
  Run that by me again.
  Sorry, I was miles away, what were you saying?
  I missed the last bit.
  Kindly repeat.
  Please tell once more.
  What's that now?
  How's that again?
  Robbie, say that again for me.
  The trolley went past just then and I didn't get a word.
  Go over it again, would you?
  What was the first part?
  Um, sorry, I, I didn't get that.
  Again, please.
  Would you mind saying that one more time?
  Sorry mate, missed that.
  What's that you said, pet?
  Ah, say it again there, would you?
  I didn't quite hear what you said.
  Tell me again, it's gone straight out of my head.
  What was the question again?
  Can you ask me that again?
  Repeat.
  Pepper, repeat your last sentence.
  Hang on, I've got my hearing aid in now, what was it you said?
  Wait, what did you say?
  Back up a sec, I missed something.
  Sorry, I zoned out. Can you go again?
  What you said just now? I could not follow.
  Once again please, beta.
  Whit was that, hen?
  Ah didnae catch that.
  Say what?
  Beg pardon, dear?
  Did you say something? I missed it.
  I was coughing, you'll have to tell me again.
  What was that last word?
  Let's hear it again.
  That was lovely, say it once more.
  Could I have that again from the beginning?
  Start over, I wasn't listening.
  Sorry?
  Pardon me, what was that you asked?
  I never heard you, what was it?
  Give us that again.
  You said what, sorry?
  I lost you after the first few words, could you go back?
  Oh blast, I've forgotten what you just told me. What was it?
  Say it again so I can write it down.
  Buddy, one more time for me, please.
  Do you mind repeating yourself?
  I'm afraid that went right past me.
  Nope, didn't get that.
  What were you after saying there?
  Can you just repeat the same thing?
  What did you tell? Tell again.
  Eh, what's that, duck?
  Somebody slammed the door and I missed the end of it.
  Was that fifteen or fifty you said? Say it again.
  What was that name you just said?
  Sorry to be a nuisance, but could you go through that again?
  I still didn't get it, try once more.
  And again?
  What are you on about? Say it again.
  Hmm? What was that?
  I only caught half of that.
  Rosie, I didn't hear that last part.
  Can you say the answer again? I want to check mine.
  Repeat the question, please.
  Hit me with that again.
  Sorry, my phone buzzed. What'd you say?
  Whaddya say?
  What was that, hon?
  Come again?
  Er, could you, could you say that over?
  Say that over for me, sugar.
  I'd like to hear that a second time.
  Just the last line again, thanks.
  My mind wandered, dear, tell me that again.
  Excuse me, I did not get you.
  Didn't catch a word of that, sorry.
  What's that you're saying?
  You'll have to repeat that.
  Yeah, nah, missed it, say it again.
  I must have nodded off for a second. What did you say?
  Would you be so kind as to repeat what you said?
  Robot, again.
  What came after that? I didn't hear the rest.
  Sorry, who did you say?
  Sorry, you said it was where?
  Tell us again, I wasn't paying attention.
  For heaven's sake, what did you say?
  I heard you say something but I don't know what.
  Can I get that one more time?
  Replay that.
  Go back to what you just said, I want it again.
  Oh, I was talking over you, sorry, say it again.
  Same again please, I didn't take it in.
  I didn't hear the question.
  What did you ask me just then?
  Sam, sorry, what?
  Pardon, can you come again please?
  That didn't register. Once more?
  Sorry love, I was chewing my toast, what was that?
  I know you've said it twice already, but tell me once more.
  Could you say the middle bit again?
  Say that again, I liked the sound of it.
  What's that, my lovely? I missed it.
  Ay? What'd you say, mate?
  Hold on, repeat that bit about the garden.
  From the top, please.
  I couldn't make out that last thing.
  Would you ever repeat that for me?
  What was it you said a second ago?
  Say it one last time and I'll have it.
  Oops, I had my earbuds in, what did I just miss you saying?
  Mind going over those words again?
  Sorry, I sneezed. Again?
slower: |
  Slow down.
  Slower.
  Could you speak more slowly, please?
  You're talking too fast.
  Not so fast, love.
  I can't keep up with you.
  Whoa, whoa, slow it down a bit.
  Take your time when you talk to me.
  You're gabbling.
  One word at a time, please.
  Kindly speak slowly.
  You are speaking very fast, I am not able to follow.
  Robbie, a bit slower.
  Steady on, you're going a mile a minute.
  Would you ever slow down, you're flying.
  Ease up on the pace, mate.
  My old brain can't go at that speed.
  All your words run together, you're so quick.
  Nice and slowly now.
  Can you talk at half that speed?
  English is not my first language, so please go slowly.
  I'm trying to take notes, can you go slower?
  Um, it's a bit, a bit quick for me.
  Stop rushing your words.
  Don't talk so fast.
  What's the hurry? Say it slowly.
  You sound like an auctioneer.
  You talk nineteen to the dozen, I can't follow it.
  Leave a little gap between your sentences.
  Pepper, reduce your speaking speed.
  Slowly, slowly, beta.
  Too quick.
  Way too fast, dude.
  Hold your horses, I can't listen that fast.
  Since my stroke I need people to speak slowly, so would you?
  I'd understand you better if you didn't race.
  Slower still, please.
  That's better but it's still a bit fast.
  A wee bit slower, hen.
  Yer talkin' ower fast for me.
  Would you mind slowing your speech a little?
  Put the brakes on, you're losing me.
  You rattle it off so quickly.
  Why do you have to talk so quickly?
  Can you dial the speed back?
  Go slow.
  Little slow please, I am writing.
  Take it down a gear, I can't keep pace.
  It's not a race, you know.
  Give me time to take each word in.
  For goodness' sake, slow down!
  I can hear you fine, it's the speed that's too much.
  You're loud enough, just too quick.
  Rosie dear, you do speak awfully fast.
  Say it again, but slowly this time.
  Could you pace yourself a bit? I'm ninety-one.
  Talk slow for me, honey.
  Y'all talk too fast for me, slow it on down.
  Crikey, you're going like the clappers.
  Less speed, please.
  Speak at a gentler pace.
  I wish you'd talk a bit slower.
  Have you got a slower setting for your voice?
  Set your speech rate lower.
  You're on to the next thing before I've understood the first.
  Draw your words out a bit more.
  My head's spinning, you talk that fast.
  Take a breath between words, will you?
  Slow and steady, please.
  Buddy, you're speeding again.
  Er, not quite so quickly, if you don't mind.
  I've just woken up, so go slowly with me.
  Don't gabble, speak slowly and properly.
  You sound like you're on fast forward.
  Can we take this slower? I'm getting lost.
  That was much too rapid.
  Speak slow, no? Why so fast?
  Ah here, slow down, I'm not able for that speed.
  Just a touch slower would be lovely.
  Please don't hurry so when you speak.
  You're like a racing commentator, I can't make it out.
  Bring the tempo down.
  Talk slower from now on.
  I need you to speak really slowly.
  The tablets make me foggy, so slower is better for me.
  Slow up a little, would you?
  It all comes out in such a rush.
  Robot, slower voice.
  You've sped up too much now, go back a bit.
  Could you pause more? It's coming at me too quickly.
  Hang about, you're too quick for me.
  Easy, easy, not at that speed.
  I can't process it when you go that fast.
  Any chance you could slow it down a tad?
  Mum can't follow you, could you talk more slowly for her?
  Say it bit by bit, slowly.
  Your speed is too much, please decrease it.
  You young things all talk so fast. Slow down for me.
  Have you a train to catch? Slow down.
  Try point seven five speed.
  Sam, slow your talking right down.
  I do enjoy our chats, but you go ever so fast.
  Not so quick, duck.
  Quit talking so darn fast.
  More slowly.
  I'm only getting every third word at that pace.
  Let me keep up, go a bit slower.
  Could you be a bit less speedy?
  Spell it out slowly for me, I'm not as quick as I was.
  You're racing ahead of me.
  No need to rush, I've got all day, talk slowly.
  Slow doon, man.
  Oh dear, that's far too fast for me.
  Would it be possible to speak at a more leisurely rate?
  Can you, like, not talk so fast?
  I said slower, not louder.
  You're jabbering away too quickly.
  Space your words out, please.
  Knock the speed down a notch.
  My ears can't go as fast as your mouth.
  Gently does it, a slower pace please.
  I'd prefer it if you spoke slowly.
  Do you always talk this fast? It's hard work.
  Slow the voice down.
  Too fast, too fast!
  Please talk at dictation speed.
  I keep telling you, you speak too quickly.
  Mate, you're talking flat out, back it off a bit.
  Slowly, please, so it sinks in.
  Could you take it a little more slowly, my dear?
faster: |
  Speed up.
  Faster.
  Can you talk a bit faster?
  You're speaking too slowly.
  Pick up the pace, please.
  Quicker, love.
  Oh, spit it out.
  You take forever to finish a sentence.
  Kindly speak a little fast.
  Why are you talking so slowly?
  Robbie, speed it up a bit.
  I'm old, not daft, you needn't talk so slow.
  Get a move on with your talking.
  Can you go at one and a half speed?
  Double speed, please.
  You sound like you're in slow motion.
  Hurry it up, I haven't got all day.
  Don't drag your words out.
  I'll be asleep before you get to the end of that sentence, speed up.
  A wee bit quicker, hen.
  Would you ever hurry up and say it?
  Come on mate, talk quicker.
  Increase your speaking rate.
  Too slow.
  Um, you could go a little quicker, if that's all right.
  I can keep up, you know. Go faster.
  No need to leave such long gaps between words.
  It's like listening to a snail.
  Pepper, faster voice please.
  Fast fast, tell quickly.
  You are speaking very slowly, yaar.
  Chop chop, talk a bit quicker.
  I've a lecture in ten minutes, so talk fast.
  Step on it, you talk like molasses.
  That's too slow now, go back up a bit.
  Faster still.
  Better, but still on the slow side.
  Would you mind speaking more briskly?
  Put a bit of pace into it.
  Stop drawling.
  You do plod along when you speak.
  Can you say things more quickly?
  I wish you'd talk a bit quicker.
  Your voice is dragging.
  Bump the speed up a notch.
  Have you got a faster setting?
  I lose the thread when you go that slowly.
  Rosie, you don't have to speak so slowly for me.
  Talk at a normal speed, I'm not a toddler.
  For pity's sake, get the words out quicker!
  Up the tempo.
  Move it along a little, you're awful slow.
  You're fierce slow at the talking.
  Rattle through it, I'll follow.
  This pace is painfully slow.
  Bro, you talk so slow.
  Could you speak a touch more rapidly?
  Go up a gear, would you?
  Less of the long pauses, speak quicker.
  I listen to everything sped up, so you can go way faster.
  Buddy, talk faster.
  You sound like a record on the wrong speed, all slow.
  Are your batteries going? You're talking ever so slowly.
  Quickly, please.
  Don't dawdle over every word.
  Er, it's a bit, well, slow, the way you talk.
  Speak fast, no problem, I can understand.
  Please increase the speed.
  Get a wriggle on, you're talking like a tortoise.
  Say it quicker.
  My tea will be cold by the time you've said it. Faster, please.
  I'd prefer a quicker pace.
  Not so slow.
  Not so slowly, dear, I understand perfectly well.
  Make your speech snappier, it's too sluggish.
  From now on speak faster.
  Can you hurry your words along a bit?
  The volume's fine, it's just too slow.
  I said faster, not louder.
  You've slowed down too much.
  Robot, speech speed up.
  A tad quicker, thanks.
  Any chance of speeding that voice up?
  Come on, come on, quicker than that.
  I could knit a jumper between your words.
  Do you always talk this slowly? It's maddening.
  Talk as fast as you like, quicker than this anyway.
  Howay, man, talk a bit faster.
  Yer awfy slow, speed up.
  Look lively, speak a bit quicker.
  Sam, can you accelerate a little?
  I know what you'll say before you get there, you're that slow.
  It would be easier to listen if you went faster.
  Quit talking so slow.
  I'm from New York, honey, you gotta talk faster.
  More speed, please.
  Would it be possible to raise the pace of your speech?
  You needn't spell out each word, go quicker.
  Can you, like, speed up a little?
  That's a very slow voice, make it quicker.
  I've got loads to revise, so go through it faster.
  Zip along a bit.
  Hurry up and get it said.
  It's like watching paint dry, the speed you talk.
  Try talking twice as fast.
  Just slightly faster would be perfect.
  Dad says you talk too slowly, can you speed up for him?
  Go quicker, I'm following fine.
  Why so slow? Speak quickly.
  You can speed back up now.
  Enough of the slow talk, pick it up.
  Ugh, so slow. Faster please.
  Put your foot down, you're crawling through it.
  I like the stories but you tell them too slowly.
  Shake a leg, duck, say it faster.
  Turn your talking speed up.
  You speak at a funeral pace.
  Could you be a bit speedier?
  I get impatient when you speak that slowly.
  Don't take so long over your words.
  Quicken it up a bit.
  Let's have it at a brisker clip.
  There's nothing wrong with my mind, so you can talk faster.
  Little bit faster, beta.
  Strewth, you're a slow talker.
  Can we go faster? This is dragging.
  Speak more quickly.
  Oh do buck up, you're so slow getting it out.
  I keep asking you to talk quicker.
  Set the voice to fast.
louder: |
  Speak up.
  Louder.
  I can't hear you.
  Could you talk a bit louder, please?
  You're too quiet.
  Turn your volume up.
  Speak up, love, I'm a bit deaf.
  Stop mumbling, I can barely hear you.
  You're very faint.
  Kindly speak loudly.
  Your voice is not audible.
  Robbie, volume up.
  I haven't got my hearing aids in, so you'll have to shout.
  Why are you whispering?
  Raise your voice a little.
  Crank it up a bit, mate, can't hear ya.
  Would you ever speak up, I can't hear a thing.
  A wee bit louder, hen.
  Ah cannae hear ye.
  More volume, please.
  You'll have to talk over the telly, it's drowning you out.
  That's my bad ear, you need to be louder.
  Um, it's a bit, a bit soft, your voice.
  Can you turn yourself up?
  Louder still.
  That's better, but I'm still straining to hear.
  Nice and loud, please.
  Pepper, full volume.
  I'm hard of hearing, dear, do speak up.
  You're as quiet as a mouse.
  Your voice is coming very low.
  Please increase the sound.
  Little loudly, beta.
  Don't be shy, let's hear you, big voice.
  Project your voice.
  Speak up, for God's sake!
  It's noisy in here, can you go louder?
  I can hardly hear you from the bed.
  You're too softly spoken for me.
  Would you mind raising the volume a touch?
  I know you're talking but it's too low to hear.
  Say it louder.
  Say it again, but louder this time.
  Give it some welly, I'm deaf as a post.
  Talk louder, honey, these ears are eighty-eight years old.
  You're gonna have to holler.
  Bump your volume up a couple of notches.
  Too soft.
  I can only just hear you.
  You sound miles away, turn it up.
  Rosie, can you be louder?
  Is that as loud as you go?
  Have you got a louder setting?
  Who turned you down? I can't hear you now.
  You've gone too quiet now.
  I wish you'd speak up a bit.
  Not so quiet, please.
  Don't whisper, nobody's asleep.
  The speed's fine, I just need it louder.
  I said louder, not slower.
  Your sound is too low.
  Volume to maximum.
  The fan is on, so speak a bit more loudly.
  Er, could you, could you speak up at all?
  My hearing aid battery's gone, so loud as you can.
  Buddy, I need more volume.
  Shout, dear.
  Out loud, properly, so I can hear.
  Speak up, duck, I'm a bit mutton.
  You're awful low, I can't hear you at all.
  Can't hear you over the hoover.
  Mum's quite deaf, could you talk louder for her?
  We can't hear you at the back.
  Pump up your volume.
  Could you use a stronger voice?
  It's just a murmur to me, make it louder.
  From now on, talk louder.
  Just a smidge louder.
  Your voice is so tiny, I can't pick it up.
  Robot, louder please.
  I'm having real trouble hearing you.
  What? Speak up!
  Eh? You'll have to be louder than that.
  Put your voice up.
  Turn it up, I can't hear what you're saying.
  Don't mutter, raise your voice.
  I've an ear infection and everything's muffled, can you go up a bit?
  Dude, you're super quiet.
  Can you, like, be a bit louder?
  Would it be possible to amplify your voice?
  I am not able to hear you properly, speak up.
  Why so soft? Talk loudly, no.
  You need to be a lot louder for me.
  Sam, sound up.
  I'd enjoy this more if I could hear you. Bit louder?
  Belt it out, I won't mind.
  Use your outdoor voice.
  Hardly any sound is coming out of you.
  Speak so I can hear you, please.
  I have to lean right in to hear you.
  You can go back up now, she's awake, speak louder.
  Thirty years in the mill ruined my ears, so you'll need to speak up.
  Up a bit, I still can't hear.
  A good bit louder, if you would.
  That's not loud enough.
  You're not loud enough for me, pet.
  Any chance of a bit more sound out of you?
  Do you always talk this quietly? I can't hear.
  Make your voice louder.
  Come on, speak up, lad.
  The rain's so heavy I can't hear your voice, turn it up.
  Boost your volume.
  Your voice doesn't carry over here.
  Oh dear, you're ever so quiet today.
  Loud and clear, please, I'm a little deaf.
  Quit whispering and talk so a man can hear.
  Higher volume.
  Could you go up to about eighty percent volume?
  I keep telling you, I can't hear when you talk that low.
  Speak oot, man, I'm deef.
  You're barely audible.
  Tad louder, thanks.
  Talk up some, would you?
  I'd be grateful if you spoke more loudly.
  Don't talk so softly.
  Whack your volume up.
  It's no good, my ears aren't up to it, you must speak louder.
  Can't hear, can't hear, louder!
  Try it with twice the volume.
  My ears are blocked with this cold, so turn yourself up.
quieter: |
  Quieter.
  Not so loud.
  Keep your voice down.
  You're too loud.
  Could you speak more softly, please?
  Turn your volume down.
  There's no need to shout.
  I'm not deaf, you know.
  Stop shouting at me.
  Lower your voice, love.
  Kindly speak softly.
  Please reduce the volume.
  Robbie, volume down.
  Shh, talk softly, she's asleep.
  Can you whisper?
  You're hurting my ears.
  Turn it down a notch, mate, you're blaring.
  Would you ever stop roaring, I can hear you fine.
  A wee bit quieter, hen.
  Dinnae shout.
  Use your indoor voice.
  I've got a headache, could you talk more quietly?
  You'll wake the whole ward, keep it down.
  Um, that's a bit, a bit loud for me.
  Softly, please.
  Pepper, turn yourself down.
  The whole corridor can hear you.
  I don't want everyone knowing my business, speak low.
  You're making my hearing aid whistle, you're so loud.
  Why are you yelling?
  Less volume.
  Quieter still.
  That's better but still a bit loud.
  We're in the library, so keep it low.
  My roommate's sleeping, can you go quieter?
  Ow, that's loud!
  You're deafening me.
  Tone it down a bit, you're booming.
  Would you mind lowering the volume a touch?
  Your voice is too loud, beta.
  Sound is too much, make it less.
  Talk soft, honey.
  Quit hollering, I'm right here.
  You're like a foghorn.
  Blimey, you made me jump, not so loud.
  Gently, dear, a softer voice.
  Rosie, a little less loud please.
  Have you got a quieter setting?
  Who turned you up? You're blasting.
  That's too loud now, come back down.
  Minimum volume, please.
  Drop your voice a bit.
  Carry on, but quietly.
  I like listening to you, only not at that volume.
  It's late, so let's talk in whispers.
  Don't bellow.
  For heaven's sake, must you be so loud?
  Half that volume would do.
  Bring the sound down.
  Buddy, lower.
  I've my new hearing aids in, so you needn't speak so loudly.
  Er, could you, could you be a bit quieter?
  Your voice goes right through me, turn it down.
  The speed's fine, it's just too loud.
  I said quieter, not slower.
  Speak in a low voice.
  Too loud, too loud!
  Dude, you're so loud.
  Can you, like, lower your volume?
  They can hear you in the next county.
  You'd wake the dead with that voice.
  Keep it down to a murmur.
  From now on speak more quietly.
  Just a smidge softer.
  Robot, decrease volume.
  I wish you wouldn't talk so loudly.
  Noise bothers me today, so use a soft voice.
  Dad gets upset by loud voices, can you talk softer?
  The baby's just gone off, so hushed voices please.
  You don't have to raise your voice.
  Easy on the volume.
  Dial it down, my ears are ringing.
  Say it quietly.
  Tell me softly, I don't want her to hear.
  You're awful loud altogether.
  Crikey, turn yourself down a bit.
  Sam, sound down.
  Would it be possible to speak at a lower level?
  Why so loud? Talk softly, no.
  Prayers are going on next door, please keep your voice low.
  I've a migraine coming, as soft as you can please.
  Make your voice quieter.
  Knock the volume down a couple.
  Less of the shouting, duck.
  Do you always talk this loudly?
  You're rather overpowering, a bit softer if you would.
  People are staring, talk quieter.
  Not at the top of your voice!
  Go down to about thirty percent volume.
  Hush your voice a little, I can hear you well enough.
  My ears are sensitive, please don't be so loud.
  I'm sat right next to you, no need for that volume.
  It's like sitting beside a loudspeaker.
  Down a bit, you're still shouting.
  Tad quieter, thanks.
  Nice and soft now, it's nearly bedtime.
  You can go back to a lower volume, the hoover's stopped.
  Oh my, what a loud voice, do turn it down.
  I keep telling you, you're too noisy when you talk.
  Don't stop, just be quieter.
  Could you soften your voice?
  Talk low, the man in the next bed is poorly.
  Any chance of a few less decibels?
  That volume's doing my head in.
  Speak under your breath, they're trying to watch the film.
  Whisper mode, please.
  You're far louder than you need to be.
  I'd be grateful if you spoke less loudly.
  Mind the neighbours, keep your volume low.
  Stop yelling and talk normally.
  A good bit softer, pet.
  Your volume is way too high.
  Turn that voice down.
  I'm a bit hungover, go easy with the loudness.
  Goodness, you're shouting the place down.
  More quietly, please.
  Don't be so loud, man.
  Lower the sound a little, it's giving me a headache.
  Can we keep our voices down? It's two in the morning.
  Ooh, that's ear-splitting, softer please.
stop: |
  Stop.
  Stop talking.
  Be quiet.
  Shut up.
  Shush.
  That's enough.
  Leave me alone.
  Go away.
  Hush now.
  Oh, put a sock in it.
  Give it a rest, will you?
  Please stop speaking.
  I don't want to talk.
  Not now.
  Robbie, stop.
  Enough, enough.
  Would you mind being quiet for a while?
  I'd like some peace, please.
  Will you whisht!
  Haud yer wheesht.
  Zip it.
  Button it.
  Rack off.
  Clear off, I'm not in the mood.
  Buzz off.
  Get lost.
  Kindly keep quiet.
  Bas, enough, don't talk.
  Don't disturb me.
  Please don't eat my head, just keep quiet.
  Do you ever stop talking?
  I've heard enough out of you.
  Stop going on and on.
  Pepper, silence.
  Mute yourself.
  I'm trying to sleep, stop chattering.
  I need to concentrate, so no talking please.
  Can you just not talk right now?
  Um, I'd, I'd rather you stopped now.
  No more, please.
  Quit yapping.
  Knock it off.
  Cut it out, I don't want to hear it.
  Let me be.
  I want to be on my own.
  Just leave me in peace.
  Go and bother somebody else.
  Stop pestering me.
  No more questions.
  Stop asking me things.
  You're getting on my nerves, be quiet.
  For the love of God, shut it.
  Shut your gob.
  Rosie dear, I'd like to sit in silence now.
  My programme's on, so hush.
  Shh, I'm on the phone.
  Hold your tongue.
  Not another word.
  I don't want to hear any more.
  Okay, okay, you can stop there.
  Stop, stop, stop.
  Pause for a minute.
  Hang on, stop talking a second.
  Give over.
  Pack it in.
  Belt up.
  Oh, do be quiet.
  Sod off.
  Piss off and leave me be.
  Feck off with your chat.
  Away with you, I don't want company.
  Buddy, that'll do.
  I need some space right now.
  Can I have five minutes without you talking?
  I didn't ask you, so keep out of it.
  Nobody wants to listen to you, stop it.
  You're giving me earache with all this chatter, stop.
  I wish you'd stop wittering.
  Quit bugging me.
  Dude, stop.
  Can it.
  Back off and leave me alone.
  I don't mean to be rude, but please stop talking to me.
  It's nothing you've done, I just want to be left alone.
  My head's splitting and I can't bear any talk.
  Robot, be silent.
  Stop the story, I've had enough of it.
  Don't say anything, just sit there.
  Cut the chatter.
  Less talk, none at all in fact.
  I said stop!
  Why are you still talking?
  I told you to leave me alone.
  Get away from me.
  I don't want you here.
  Shoo, go on, shoo.
  Sam, quiet please.
  Could you give me a bit of privacy?
  I'm saying my prayers, please don't speak.
  Give me head peace.
  Ah, would you stop, I'm sick listening to you.
  Give it a break, mate, you've been yabbering all arvo.
  Hush up now, you hear?
  That's quite enough of that, thank you.
  Spare me the lecture.
  Stop right there.
  Switch your voice off.
  I'm not listening, so you may as well stop.
  Save your breath.
  Please, I'm begging you, no more talking.
  Let me eat my dinner in peace.
  I'm reading, don't talk to me.
  Stop interrupting and keep quiet.
  Sling your hook.
  On your bike, I never asked for you.
  Chup, just stop it.
  Leave me, I am not in the mood to talk.
  Er, could you perhaps stop for a bit?
  I'd appreciate some silence.
  Stop mithering me.
  Blah blah blah, just shut up already.
  Can't a woman get a moment's quiet?
  Don't speak until I speak to you.
  Cancel that, stop speaking.
  You talk too much, give it up.
  Drop it and leave me be.
  No, no, no, go away, I don't know you.
  Time out, no more chat.
  Pipe down and let me think.
  Will you cease that endless prattle?
goodbye: |
  Goodbye.
  Bye.
  Bye bye, love.
  See you later.
  Cheerio.
  Ta-ra.
  Ta-ra, duck, see you tomorrow.
  Good night.
  Night night.
  Night, Robbie, sleep tight.
  I'm off now.
  I'd better be going.
  See ya.
  Catch you later, mate.
  Hooroo.
  So long.
  Farewell, my friend.
  Take care now.
  Mind yourself, bye now.
  Slán.
  Good luck now, bye, bye, bye.
  God bless, see you in the morning.
  Okay, I will take your leave.
  Ta-ta.
  Chalo, bye.
  Okay then, we will talk tomorrow.
  I'll go and come, okay?
  That's all for today, thanks.
  It's been lovely talking to you, goodbye.
  Thanks for the chat, see you next time.
  Well, I must dash.
  Gotta go.
  Gotta run, I've got class.
  Later!
  Peace out.
  Talk to you soon.
  Pepper, goodbye for now.
  Until next time.
  Toodle-oo.
  Toodle pip.
  I'm going for my lunch now, see you after.
  My daughter's here, so I'll say goodbye.
  I'm turning in, good night.
  Time for my nap, speak later.
  Let's leave it there for today.
  Let's call it a day.
  I think we're done, thank you.
  Right, that's me away.
  Cheerio the noo.
  Ah'm away tae ma bed, night.
  Um, well, bye then, I suppose.
  Have a good one.
  Have a nice evening, bye.
  Y'all take care, I'm heading out.
  See you around.
  I'll be seeing you.
  Same time tomorrow then. Bye.
  Rosie, I'm off to bingo, see you later on.
  I'll let you go now.
  I won't keep you, goodbye dear.
  I'll love you and leave you.
  Nice meeting you, bye.
  It was a pleasure, good day to you.
  I bid you good night.
  Sweet dreams, little robot.
  They're taking me down for my scan, so bye for now.
  I'm being discharged today, so this is goodbye.
  My taxi's here, cheers, bye.
  Cheers, see ya.
  Righto, I'll shoot through.
  See you this arvo.
  Buddy, I'm signing off.
  Over and out.
  Adios.
  Ciao for now.
  Bye for now, pet.
  We'll pick this up tomorrow.
  We can carry on another day, bye.
  I've enjoyed that. See you Thursday.
  Well, I'd best get on. Ta-ra.
  I have to go now.
  I'm leaving now, look after yourself.
  Time I wasn't here.
  I'm going to hit the hay.
  Nighty night.
  G'night.
  Good night and God bless.
  Good night, beta, I am going to sleep.
  Okay bye, take care, see you.
  That will be all, thank you, goodbye.
  Sam, see you next week.
  Thanks for keeping me company. Night.
  Right, back to my essay, talk later.
  Okay, I'm out.
  Laters.
  See you later, alligator.
  Be good, I'll see you soon.
  All the best now.
  Safe home, goodbye.
  I'll say cheerio, then.
  Er, I think I'll go now, bye bye.
  My eyes are closing, so I'll say good night.
  There's the dinner bell, I'll be off.
  Till tomorrow.
  Speak soon, bye.
  Goodbye, robot, and thank you.
  Fine. Goodbye.
  That's the end of our chat for today.
  Let's wrap up here.
  I'm heading back to my room now, see you.
  Enjoy the rest of your day, I'm away.
  Come and see me again, won't you? Bye bye.
  I'll miss you, goodbye.
  Ta-ta for now.
  Tara a bit.
  Good talking with you, I'll catch you tomorrow.
  Alright, I'm gonna head off.
  See you when I get back.
  The physio's come for me, we'll chat later.
  Well, it's getting late, I'll leave you to it.
  Off I go, then.
  I shall see you anon.
  Okay ji, good night.
  I am leaving now, we'll meet again.
  Bye, hon, have a good weekend.
  Must be off, lovely to see you.
  Cheery-bye.
  Nos da, see you in the morning.
  That's me done for the night.
  Grand so, I'll talk to you again.
greeting: |
  Hello.
  Hi.
  Hey.
  Hiya.
  Good morning.
  Good afternoon.
  Good evening.
  Morning!
  Morning, love.
  Afternoon, Robbie.
  Evening, all.
  Hello there.
  Hi there, robot.
  Hey, Pepper.
  G'day.
  G'day mate, how ya going?
  Howdy.
  Howya.
  How's the form?
  What's the craic?
  Well, how's yourself?
  Namaste.
  Namaste ji, good morning.
  Hello, beta.
  Very good morning to you.
  Vanakkam.
  Assalamu alaikum.
  Sat sri akal.
  Ey up.
  Ey up, me duck.
  Now then.
  Alright?
  Alright, mate?
  Alright, my lover?
  Wotcha.
  How do.
  How do you do?
  Yo.
  Sup.
  What's up, buddy?
  Hey hey, how's it going?
  Hello, how are you?
  Hi, how are you doing today?
  Oh, hello, it's you.
  Oh, hello dear, I didn't see you there.
  There you are!
  Hello again.
  Hi, I'm back.
  It's me again, hello.
  Nice to see you.
  Lovely to see you again, pet.
  Long time no see.
  Well, look who it is!
  Hello, stranger.
  Pleased to meet you.
  Hi, nice to meet you.
  Are you there?
  Hello? Are you listening?
  Robbie, are you awake?
  Can you hear me, robot?
  Hello, hello?
  Yoo-hoo!
  Cooee!
  Oi, robot.
  Hey, you.
  Excuse me.
  Excuse me, robot?
  Psst.
  Rosie?
  Robot!
  Pepper, Pepper.
  Wake up, Buddy.
  Wakey wakey.
  Um, hello?
  Er, hi, hello there.
  Oh, um, good morning, I think.
  Top of the morning to you.
  Good day to you, sir.
  Greetings.
  Greetings, my metal friend.
  Hello, little fella.
  Hello, my darling.
  Hi, sweetheart.
  Hey there, hon.
  Hey y'all.
  Mornin', sunshine.
  Rise and shine, robot.
  Hiya, hen.
  Fit like?
  Aye aye, pal.
  What about ye?
  Shwmae.
  Bore da.
  Dia duit.
  Hello hello hello.
  Hullo, old chap.
  Ahoy there.
  Heya, Sam.
  Hi Sam, you there?
  Good morning, Rosie, how are you keeping?
  Good evening, my friend, good to see you.
  Hello, you.
  Oh good, you're here. Hello.
  Welcome back.
  Come in, come in, hello.
  Just saying hello.
  I thought I'd pop over and say hi.
  Hey, got a minute?
  Robbie, over here.
  I say, hello there.
  Listen, robot, hello.
  Hello ji, how are you?
  Hi dear, all well?
  Hey robot, you on?
  Is this thing on? Hello?
  Anyone in there, Pepper?
  Morning, mate, how's things?
  How are you this fine morning?
  Hey, good to see ya.
  Hi hi.
  Well, hello, hello, my old friend.
  A very good afternoon to you.
  Evening, Buddy, how's tricks?
  Hello, it's Margaret.
  Hi, it's only me.
  Ah, there's my pal. Morning.
  Happy Monday, robot.
  Hey, how've you been?
  Morning, morning.
  Hallo, dearie.
