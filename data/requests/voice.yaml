# Model-written.
slower: |
  You've finished before I've even started listening.
  It's like trying to drink from a fire hose, the way you talk.
  Where's the fire, young man?
  Are you being paid by the word? You don't half get through them.
  You sound like the terms and conditions at the end of a radio advert.
  Do you never come up for air?
  I'm still on your first sentence, dear.
  My pencil can't go as quick as you do.
  That came out as one great long word.
  You're galloping, and I'm on foot.
  There are no full stops when you talk.
  Goodness, what a torrent. I can't take it in at that rate.
  You've left me standing, lad, going at that lick.
  It's all a blur when you go at that clip.
  You talk like you're double parked.
  Anyone would think you had a bus to catch, the way you rattle on.
  Jaysus, you're going ninety.
  You'd talk quicker than a Corkman, I can't follow at all.
  Go handy there, the words are flying past me.
  You're tearing through it altogether.
  Your speech is going like Rajdhani Express.
  Why you are talking so fast fast?
  Beta, I am an old man, so much speed I cannot manage.
  Aaram se, aaram se, one by one tell.
  Before I am catching one word, next word is coming.
  Strewth, you sound like the bloke calling the Melbourne Cup.
  You're going like a bat out of hell, mate, I can't keep up.
  Bit quick off the tongue for me, darl.
  Whoa, Nelly, these ears have a speed limit.
  You talk like you've had six cups of coffee.
  Honey, I'm from Georgia, we don't listen that fast.
  You're a regular motormouth, I can't get it all.
  Cool your jets, I need a second between sentences.
  Bro is speedrunning the sentence, chill.
  Are you stuck on two times speed or something?
  It's like you're rapping at me.
  Okay, that was, like, insanely fast.
  My English is small. You go too much quick.
  I must translate in my head, and you don't give me time.
  For me is very rapid how you speak.
  Please, not quickly. I am learning only one year.
  I know the words, but so fast I don't understand.
  Despacio, please, despacio.
  You speak like machine gun, sorry.
  I wonder whether you might be going a shade quickly for me.
  One does find your delivery rather breathless.
  Forgive me, I'm not equal to such a brisk pace.
  A less hurried manner of speaking would suit me.
  I hate to fuss, but your sentences do whizz by.
  Perhaps a little more andante, dear, and less presto.
  Well, I mean, it's all very interesting, only it comes at me so quick, you see.
  Um, so, the thing is, I sort of need longer between the words.
  My granddaughter's the same, ten to the dozen, and I can't follow her any more than you.
  Oh, now, wait, wait, you've, you've run on ahead of me again.
  I used to do shorthand, you know, and even I couldn't have kept up with that.
  Er, I don't know if it's me, but you seem to have got awfully speedy.
  You're not too slow, you're too fast.
  I didn't ask you to speed up, I wanted the opposite.
  No, not faster! The other way.
  Don't go any quicker, I'm already falling behind.
  You're not speaking slowly enough.
  That isn't slow, that's still a sprint.
  You call that slow?
  I never said hurry.
  There's no need to talk so quickly.
  You don't have to speak fast for my sake.
  I can't follow when you go that quickly.
  I lose the thread when you go that fast.
  Your gaps between words are too short.
  You don't pause long enough.
  You speak faster than I can think.
  I think slower than you speak.
  My listening is slow, so match it, would you?
  It was easier when you weren't going so fast.
  I liked the slower voice better.
  Who wound you up? You're chattering like a clockwork toy.
  Somebody's set your speed too high.
  You've overdone it, now you're racing.
  I asked for a bit quicker, not a stampede.
  Shouting won't help, it's your pace that loses me.
  Nothing wrong with my ears, you just go too quick.
  Same volume, only not at such a gallop.
  It's not the loudness, it's how you hurry.
  Repeating it's no use if you go at that speed.
  Once more, and this time don't race.
  Tell me again at a pace I can manage.
  You're tripping over your own tongue, rushing like that.
  Your words are treading on each other's heels.
  Let one word land before you throw the next.
  Give the sentences room to breathe.
  Commas exist for a reason, you know.
  I'm out of breath just listening to you.
  It makes me dizzy, all those words so quick.
  I need thinking time between the bits.
  These days things take a while to go in, so don't rush me through.
  Talk as if I were writing it all down in longhand.
  Pretend I'm a foreigner and take it steady.
  A walking pace would do nicely.
  Think tortoise, not hare, when you speak.
  You needn't get it all out in one breath.
  There's no prize for finishing the sentence first.
  We've got the whole afternoon, why gallop through it?
  Nobody's timing you, pet.
  Take your foot off the accelerator.
  Ease off the gas with that talking.
  Rein it in, you've bolted.
  You'll get a speeding ticket, talking like that.
  You sound like a seventy-eight when you should be a thirty-three.
  You're like a tape being wound forward.
  Are you commentating on the Grand National?
  Are you selling cattle? I never heard such a patter.
  You reel it off like a shopping list, too quick to catch.
  Haud on, ye're gaun like a train.
  Ye're awfy quick wi' yer words.
  Ca' canny, I cannae keep up wi' ye.
  By heck, tha talks fast.
  Steady, me duck, you're off like a whippet.
  Duw, you're going full pelt, bach.
  Yer gannin ower quick for us, pet.
  Blimey, draw breath, will you?
  Lawd, you chat too fast fi me.
  Abeg, small small, you are rushing the talk.
  Aiyo, you talk so fast, how to follow?
  Robbie, you've got the bit between your teeth, I can't stay with you.
  Pepper, my brain's buffering, you're too rapid.
  Rosie, you whip through it so.
  Sam, I'm three sentences behind.
  Buddy, that's warp speed.
  Robot, your pace is beyond me.
  Too rushed.
  Bit hasty, that.
  Way too speedy.
  Such a gabble!
  Whoa there, steady.
  Unhurried, please.
  Longer pauses.
  Half pace.
  So fast!
  Mother gets flustered when you speak at that rate.
  He's had a stroke, he can't take in quick speech like yours.
  Grandad's lost, you're going too quickly for him.
  None of us at this table can keep up with you.
  She needs it one phrase at a time, with gaps.
  Is there a reason you're in such a tearing hurry to say it?
  Must you go at it hell for leather?
  How is anybody meant to follow at that speed?
  Does it have to come out so quickly?
  Is that the slowest you can go?
  Can't you talk any slower?
  Do people really understand you at that lick?
  Why's it all so hurried?
  You couldn't go a bit steadier, could you?
  If you took longer over it I might understand.
  I'd get more of it if you weren't belting along.
  I only get the beginning and the end, the middle goes by so fast.
  By the time I've worked out one word you've said ten.
  You gave me that number quicker than I could write it.
  That poem wants lingering over, and you're dashing through it.
  You're spoiling the story, hurrying it like that.
  It's a prayer, not a tongue twister, don't rush it.
  The quiz questions come out too quickly for me.
  I'm tired tonight and quick talk is beyond me.
  My hearing aid turns fast speech like yours into mush.
  You swallow half your words, you're in such a rush.
  It's rat-a-tat-tat with you, no gaps at all.
  You talk at a hundred miles an hour.
  That's breakneck, that is.
  Lickety-split, and I'm none the wiser. Take it easier.
  You've got two speeds, fast and faster.
  I'm not as quick on the uptake as you are on the talking.
  Have pity on a slow listener.
  You're quicker than you were yesterday and I don't like it.
  Your talking speed is stressing me out.
  I feel hustled when you speak like that, all in a rush.
  It needs to be a lot less quick.
  Whatever speed you're on, take some off.
  You could afford to dawdle a bit over your words.
  I wouldn't mind if you dragged it out a little.
  Don't be afraid to take your time saying it.
  Stop firing words at me so fast.
  Enough of the rapid fire.
  You're still outrunning me.
  Nearly right, just a hair too quick.
  Wait for me, I can't listen at a run.
  I wish you weren't such a fast talker.
faster: |
  I've finished your sentence before you're halfway through it.
  It's like waiting for a kettle to boil, listening to you get a word out.
  I'll be a hundred before you reach the full stop.
  Are you being paid by the hour? You don't half string it out.
  You could drive a bus through those pauses.
  Glaciers move quicker than you talk.
  I've forgotten the start by the time you crawl to the end.
  Your words come out like cold treacle.
  Drip, drip, drip, one word a minute.
  You sound like a gramophone running down.
  Does somebody need to wind you up? You're dragging so.
  I've grown a beard waiting for that sentence.
  At this rate you'll still be saying it at Christmas.
  Any time today would be nice, the pace you talk.
  You talk as if every word had to be fetched from the cellar.
  I could have a nap between one word and the next.
  Jaysus, you'd be all day saying hello.
  You're as slow as a wet week, so you are.
  Ah, g'wan, put a bit of go into the talking.
  A funeral would overtake you, the way you speak.
  Your speech is going like bullock cart.
  Why you are talking so slow slow?
  Beta, I was a professor, so much slowness is not required.
  Jaldi, jaldi, how long for one sentence?
  For one small line you are taking five minutes.
  Strewth, mate, I've seen koalas talk with more zip.
  Rattle your dags, you take ages to say anything.
  Bit pokey with the words, aren't you, darl?
  You're slower than molasses in January.
  You talk like you need a cup of coffee.
  Honey, I'm from Chicago, we don't have time for that drawl.
  Giddy up, slowpoke, get those words moving.
  Get the lead out, you talk like a sloth.
  Bro is talking in slow-mo.
  Are you stuck on half speed or something?
  It's like you're buffering between every word.
  Okay, that was, like, insanely slow.
  My English is good. You don't need go so slowly.
  I am not beginner, you can speak with normal speed.
  For me is very slow how you speak.
  Please, not slowly. I live here forty years.
  I wait, I wait, and the next word is not coming.
  Rapido, please, rapido.
  You speak like turtle, sorry.
  I wonder whether you might be going a shade slowly for me.
  One does find your delivery rather ponderous.
  It's kind of you to go so slowly, but it really isn't necessary.
  A less leisurely manner of speaking would suit me.
  I hate to fuss, but your sentences do take an age.
  Perhaps a little more allegro, dear, and less largo.
  Well, I mean, it's all very interesting, only it comes out so slow, you see.
  Um, so, the thing is, I sort of don't need that long between the words.
  Our old vicar was the same, one word every fortnight, and he sent me to sleep like you do.
  Oh, come on, come on, I'm, I'm way ahead of you.
  I worked on a switchboard, you know, I'm used to people talking a lot quicker than you.
  Er, I don't know if it's me, but you seem to have got awfully sluggish.
  You're not too fast, you're too slow.
  I didn't ask you to slow down, I wanted the opposite.
  No, not slower! The other way.
  Don't go any slower, I'm already nodding off.
  You're not speaking quickly enough.
  That isn't fast, that's still a crawl.
  You call that fast?
  I never said dawdle.
  There's no need to talk so slowly.
  You don't have to go at a snail's pace for my sake.
  I can't concentrate when you go that slowly.
  My mind wanders off in the gaps you leave.
  Your gaps between words are too long.
  You pause far too much.
  You speak slower than I can bear.
  I think faster than you speak.
  I'm a quick listener, so match it, would you?
  It was easier when you weren't going so slow.
  I liked the quicker voice better.
  Have you been at the sleeping tablets? Every word takes a week.
  Somebody's set your speed too low.
  You've overdone it, now you're crawling.
  I asked for a bit slower, not a standstill.
  I hear you perfectly, it's the plodding I can't stand.
  Nothing wrong with my wits, you just go too slow.
  Same volume, only not at such a trudge.
  It's not the loudness, it's how you dawdle.
  I understood the first time, no need to stretch every syllable.
  Once more, and this time don't take all day.
  Tell me again at a livelier pace.
  You pick your way through a sentence like it's a minefield.
  Your words are miles apart.
  You needn't wait for each word to land before you send the next.
  Close up those gaps a bit.
  There isn't a full stop after every word, you know.
  I'm drumming my fingers here, waiting for the next word.
  It makes me drowsy, all those words so slow.
  I don't need thinking time between the bits.
  It's my legs that are slow, not my brain, so talk accordingly.
  I'm not taking dictation, you can go at a proper lick.
  You're talking to me like I'm five, one, word, at, a, time.
  A trot would do nicely, instead of this amble.
  Think hare, not tortoise, when you speak.
  You needn't stop for a rest after each word.
  There's no prize for the longest time over a sentence.
  We haven't got the whole afternoon, why creep through it?
  Life's too short for talk that slow.
  Take the handbrake off.
  Give it some gas, that talking's barely moving.
  You're stuck in first gear.
  You'd get a parking ticket, talking at that speed.
  You sound like a forty-five played at thirty-three.
  You're like a tape that's been stretched.
  Are you reading a eulogy? I never heard such a slow delivery.
  It's like pulling teeth, waiting for each word.
  You dole out words like they're on ration.
  Och, get a shift on, ye take a' day tae say it.
  Ye're awfy slow wi' yer words.
  Dinnae dawdle, I can keep up wi' ye fine.
  By heck, tha talks slow.
  Come on, me duck, you're a right slowcoach.
  Duw, there's slow you talk, bach.
  Yer gannin ower slow for us, pet.
  Blimey, get your skates on, will you?
  Lawd, you chat too slow fi me.
  Abeg, talk sharp sharp, you are dragging it.
  Aiyo, you talk so slow, wait until when?
  Robbie, you're ambling, and I've been at the finish for ages.
  Pepper, my brain's idling, you're too slow.
  Rosie, you do spin your words out so.
  Sam, I'm three sentences ahead.
  Buddy, that's a glacial pace.
  Robot, your slowness is trying my patience.
  Too sluggish.
  Bit draggy, that.
  Way too leisurely.
  Such a drawl!
  Come on, slowcoach.
  Briskly, please.
  Shorter pauses.
  Double time.
  So slow!
  Mother gets bored when you speak at that crawl.
  He's sharp as a tack, he doesn't need slow speech like yours.
  Grandad's dozing, you're going too slowly for him.
  All of us at this table could manage twice that pace.
  She doesn't need it one phrase at a time, just let it flow.
  Is there a reason it takes you so long to say it?
  Must you labour over every syllable?
  How is anybody meant to stay awake at that speed?
  Does it have to come out so slowly?
  Is that the fastest you can go?
  Can't you talk any quicker?
  Do people really put up with you at that crawl?
  Why's it all so drawn out?
  You couldn't go a bit nippier, could you?
  If you took less time over each word I might enjoy it.
  I'd get more out of it if you weren't trundling along.
  I could make a sandwich in the middle of your sentences.
  By the time you've said one word I've guessed the next ten.
  I'd written that number down twice before you got to the end of it.
  That limerick wants some bounce, and you're trudging through it.
  You're spoiling the story, inching along like that.
  It's a joke, not a sermon, don't take it so slowly.
  The quiz questions come out too slowly for me.
  I'm wide awake today and this slow talk is driving me mad.
  My screen reader goes three times the speed you do.
  You chew every word thirty times before you let it out.
  It's all gaps with you, and hardly any words.
  You talk at two miles an hour.
  That's a dirge, that is, liven the pace.
  Make it lickety-split, I can take it.
  You've got two speeds, slow and slower.
  I'm quicker on the uptake than you are on the talking.
  Have pity on an impatient listener.
  You're slower than you were yesterday and I don't like it.
  Your talking speed is sending me to sleep.
  I feel patronised when you speak like that, all slow and careful.
  It needs to be a lot less slow.
  Whatever speed you're on, add some.
  You could afford to hurry a bit over your words.
  I wouldn't mind if you raced through it a little.
  Don't be afraid to rush, I'll manage.
  Stop spoon-feeding me one word at a time.
  Enough of the slow motion.
  You're still lagging behind me.
  Nearly right, just a hair too slow.
  Don't wait for me, I can listen at a run.
  I wish you weren't such a slow talker.
louder: |
  I can see your light going but hardly anything's reaching me.
  It's like listening to a moth.
  Is it a secret? You're saying it so softly.
  Have you lost your voice? There's next to nothing coming out.
  You sound like you're at the bottom of a well.
  You might as well be in the next room for all I can hear.
  I'd need an ear trumpet for you.
  I'm cupping my ear and still getting nothing.
  The clock ticks louder than you talk.
  My own breathing drowns you out.
  You're no match for that tea trolley, your voice just vanishes.
  We're not in church, you needn't whisper.
  This isn't a library, dear, you can use your voice.
  You've no lips for me to read, so I need more sound.
  Are you talking to me or to yourself? It's ever so faint.
  You sound like you've a sock over your speaker.
  Jaysus, a mouse would make more noise than you.
  You've only a whisper of a voice, so you have.
  Ah, let a roar out of you, I'm half deaf.
  I'm a bit bothered in the ears, you're too low for me altogether.
  Your volume is very less.
  Why you are talking so soft soft?
  Beta, my ears are weak, nothing is reaching.
  Zor se, zor se, I cannot hear.
  Sound is hardly coming only.
  Strewth, mate, the magpies are louder than you.
  Give it some oomph, I'm deaf as a doorpost.
  Bit faint for me, darl.
  I can't hear you worth a darn.
  You talk like you're scared of waking somebody.
  Honey, that itty-bitty voice won't get through to me.
  Sound off, soldier, I can't hear you.
  Thirty years around jet engines, son. That little murmur won't cut it.
  Bro, you're basically on mute.
  Are you on, like, volume one or something?
  It's giving ASMR, I can barely hear it.
  Okay, that was, like, insanely quiet.
  My ear is not good. You speak too much small.
  Your voice, it does not arrive to me.
  For me is very low how you speak.
  Please, more strong the voice.
  I understand English, only I don't hear you.
  Mas alto, please, I no hear.
  You speak like little mosquito, sorry.
  I wonder whether you might be a shade quiet for me.
  One does find your delivery rather hushed.
  Forgive me, my hearing isn't equal to so gentle a voice.
  A less muted manner of speaking would suit me.
  I hate to fuss, but you're all but inaudible.
  Perhaps a little more forte, dear, and less pianissimo.
  Well, I mean, I'm sure it's very interesting, only it's so faint, you see.
  Um, so, the thing is, I sort of can't hear you very well.
  My husband was the same, muttered into his collar, and I couldn't hear him any more than you.
  Oh, now, they've, they've taken my hearing aids off to be cleaned, so you're just a hum.
  I was on the stage, you know, and you'd never reach the second row with that voice.
  Er, I don't know if it's me, but you seem to have got awfully faint.
  You're not too loud, you're too quiet.
  I didn't ask you to turn down, I wanted the opposite.
  No, not quieter! The other way.
  Don't go any softer, I'm already straining.
  You're not speaking loudly enough.
  That isn't loud, that's still a mumble.
  You call that loud?
  I never said whisper.
  There's no need to talk so quietly.
  You don't have to keep your voice down for my sake.
  I can't follow when you go that soft.
  No need to whisper.
  Your voice is too small for this room.
  I am deaf, you know.
  You speak softer than I can hear.
  My ears aren't what they were, so that's too low.
  I won't be offended if you shout.
  It was easier when you weren't so quiet.
  I liked the louder voice better.
  Has somebody been at your volume? You've all but disappeared.
  Somebody's set your sound too low.
  You've overdone it, now you're whispering.
  I asked for a bit softer, not silence.
  Slowing down won't help, it's too faint.
  Nothing wrong with your pace, I just can't hear it.
  Same speed, only with more voice behind it.
  It's not the speed, it's how you mutter.
  Repeating it's no use if you stay that quiet.
  Once more, and this time don't whisper.
  Tell me again at a volume I can hear.
  You're talking into your boots.
  Your words don't get as far as my chair.
  Put some lungs into it.
  Let the people at the back have some too, they can't hear.
  You've got a volume knob for a reason, and I can't hear you.
  I've a crick in my neck from leaning in to listen.
  It wears me out, straining after such a small voice.
  I have to hold my breath to hear you.
  These days I need people to bellow a bit.
  Talk as if I were across the street.
  Pretend you're calling the bingo in a big hall.
  A good hearty shout would do nicely.
  Think lion, not mouse, when you speak.
  You won't wake anybody, give it full voice.
  Everyone's up now, so you can drop the hushed tones.
  The door's shut, nobody will mind you being loud.
  You'll have to compete with the lawnmower, I'm afraid.
  With this racket going on you're completely lost.
  The oxygen machine's hissing and you don't come through over it.
  They've started the singalong and I can't make you out above it.
  You're like a wireless with a flat battery, barely a peep.
  You sound like a long-distance call in nineteen fifty, so faint.
  You keep fading away to nothing.
  I've had my ear right up against you and it's still weak.
  It's all under your breath.
  Whit are ye whisperin' for?
  Ye're awfy quiet, I'm corned beef, ye ken.
  Dinnae mumble, ma lugs are done.
  By heck, tha's quiet, I can't hear thee.
  You've a voice like a gnat, me duck.
  Duw, there's quiet you are, I can't hear you, bach.
  Ah cannit hear ye, pet.
  Blimey, I'm Mutt and Jeff, you'll have to do better than that squeak.
  Lawd, you chat too soft, mi cyaan hear.
  Abeg, your voice is too low, I'm not hearing you.
  Aiyo, you talk so soft, how to hear?
  Robbie, you're a whisper from over here.
  Pepper, my ears can't find you, you're that soft.
  Rosie, you do murmur so.
  Sam, I'm getting about a tenth of the sound I need.
  Buddy, that's way under what I can hear.
  Robot, your voice is too feeble.
  Too faint.
  Bit weedy, that voice.
  Way too low.
  Such a whisper!
  Barely hearing you.
  Fortissimo, please.
  More decibels.
  Full blast.
  So quiet!
  Mother can't pick up a voice as soft as yours.
  He's lost most of his hearing, that level's no good to him.
  Grandad doesn't even know you're talking, you're so quiet.
  None of us at this table can hear you.
  She's left her aids upstairs, so give it all you've got.
  Is there a reason you're being so hush-hush? I can't hear.
  Must you say everything in an undertone?
  How is anybody meant to hear that?
  Does it have to come out so softly?
  Is that the loudest you can manage?
  Can't you talk any louder?
  Do people really hear you at that level?
  Why's it all so muffled and low?
  You couldn't give it a bit more voice, could you?
  If you made more noise I might understand.
  I'd get more of it if you weren't so soft-spoken.
  I get a sort of faint buzzing and no words.
  I've my aid turned right up and you're still tiny.
  You're on my deaf side and nothing's getting in.
  That poem wants declaiming, and you're murmuring it.
  It's no good telling a story nobody can hear.
  A bat would struggle to hear you.
  The quiz questions come out too quietly for me.
  My ears are full of wax, so gentle voices don't get through.
  With my head on the pillow you're too faint to make out.
  You drop your voice so low that I lose you.
  A pin dropping would drown you out.
  You hardly make a sound.
  That's a very timid little voice for a deaf old man.
  Shout all you like, it's the only way I'll hear.
  You've got two settings, quiet and quieter.
  I'm deafer than you think.
  Have pity on my poor deaf ears.
  You're quieter than you were yesterday and I don't like it.
  Your volume is useless to me, it's so low.
  I feel left out when you speak too softly for me.
  It needs to be a lot less quiet.
  Whatever volume you're on, add some.
  You could afford to make more noise.
  I wouldn't mind if you raised the roof a little.
  Don't be afraid to shout.
  Stop keeping your voice down.
  Enough of the whispering.
  You're still not reaching me.
  Nearly right, just a hair too soft.
  Don't lower it, raise it, I can't hear.
  I wish you weren't such a quiet talker.
quieter: |
  You're rattling the teacups.
  It's like being talked to by a brass band.
  Are you addressing a rally? There's only me here.
  Have you swallowed a megaphone?
  You sound like the tannoy at King's Cross.
  I could hear you from the car park.
  I'd need earplugs for you.
  I've my hands over my ears and I still get every word.
  A pneumatic drill makes less noise than you talking.
  I can't hear myself think with you booming like that.
  You're drowning out the telly with that voice.
  We're in chapel, dear, that voice is far too big.
  This isn't a football ground, you needn't roar.
  I'm two feet away, not across a field.
  Are you talking to me or the whole building?
  You'll blow your speaker, going on at that volume.
  Jaysus, they'll hear you in Donegal.
  You've a voice on you like a bull, so you have.
  Ah, what's all the roaring for? I'm only beside you.
  You have me deafened altogether.
  Your volume is too much high.
  Why you are shouting like this?
  Beta, my ears are paining from your voice.
  Whole colony can hear what you are telling me.
  You are sounding like wedding loudspeaker.
  Strewth, mate, you're louder than a cockatoo.
  They can hear you out in Woop Woop.
  Bit of an earful at that volume, darl.
  You're about to bust my eardrums.
  You talk like a drill sergeant, all that barking.
  Honey, that great big voice is too much for this little room.
  Jeez Louise, who needs a bullhorn with you around?
  You're not calling hogs, son, I'm right here.
  Bro, you're literally screaming.
  Are you on, like, max volume or something?
  RIP my eardrums.
  Okay, that was, like, insanely loud.
  My ear is good. You speak too much strong.
  Your voice, it makes pain in my head.
  For me is very noisy how you speak.
  Please, less strong the voice.
  I am foreigner, not deaf.
  Mas bajo, please, is too loud.
  You speak like thunder, sorry.
  I wonder whether you might be a shade loud for me.
  One does find your delivery rather stentorian.
  Forgive me, my nerves aren't equal to so powerful a voice.
  A more hushed manner of speaking would suit me.
  I hate to fuss, but you're all but deafening.
  Perhaps a little more piano, dear, and less fortissimo.
  Well, I mean, I'm sure it's very interesting, only it's so blaring, you see.
  Um, so, the thing is, you're sort of shouting a bit.
  My husband was the same, bawled everything, and it gave me a head just like you do.
  Oh, now, they've, they've put new batteries in my aids and you're coming through like a cannon.
  I was a librarian, you know, and I'd have thrown you out for that voice.
  Er, I don't know if it's me, but you seem to have got awfully shouty.
  You're not too quiet, you're too loud.
  I didn't ask you to turn up, I wanted the opposite.
  No, not louder! The other way.
  Don't go any louder, I'm already wincing.
  You're not speaking softly enough.
  That isn't quiet, that's still a bellow.
  You call that quiet?
  I never said shout.
  There's no need to talk so loudly.
  You don't have to speak up for my sake.
  I can't think when you go that loud.
  No need to yell.
  Your voice is too big for this room.
  I'm not hard of hearing, whatever they told you.
  You speak louder than I can stand.
  My ears are as good as they ever were, so that's too much.
  I won't be offended if you whisper.
  It was nicer when you weren't so loud.
  I liked the softer voice better.
  Has somebody been at your volume? You nearly took my head off.
  Somebody's set your sound too high.
  You've overdone it, now you're yelling.
  I asked for a bit louder, not a public announcement.
  Slowing down won't help, it's the din.
  Nothing wrong with your pace, it just hurts my ears.
  Same speed, only with less voice behind it.
  It's not the speed, it's how you blare.
  I heard you the first time, and so did half the street.
  Once more, and this time don't shout.
  Tell me again at a volume I can bear.
  You're making the windows shake.
  Your voice carries all the way to the dining room.
  Spare your lungs, I can hear you easily.
  The people at the back don't need to hear this too.
  You've got a volume knob for a reason, and my ears are sore.
  I'm leaning back in my chair to get away from the noise of you.
  It wears me out, being boomed at.
  I flinch every time you start, it's that loud.
  These days I can't abide a raised voice like yours.
  Talk as if there were a baby asleep on my lap.
  Pretend you're telling me a secret.
  A little murmur would do nicely.
  Think mouse, not lion, when you speak.
  You'll wake Doris, talking at that pitch.
  Everyone's in bed now, so hushed tones.
  These walls are paper thin and you've a very carrying voice.
  The lawnmower's stopped, you needn't compete any more.
  It's dead quiet in here, you don't need all that power.
  Next door will be banging on the wall with you this loud.
  The others are giving us looks, you're making such a din.
  You're like a wireless on full blast.
  You'd make a fine town crier, but not in my bedroom.
  Your voice is bouncing off the walls.
  I've taken my aids out and you're still too much.
  It's all at the top of your lungs.
  Whit are ye bawlin' for?
  Ye're awfy loud, I'm no deef, ye ken.
  Dinnae roar, ma lugs are ringin'.
  By heck, tha's loud, they'll hear thee in Barnsley.
  You've a voice like a klaxon, me duck.
  Duw, there's loud you are, bach.
  Ye're deefenin' us, pet.
  Blimey, mind me lugholes.
  Lawd, you chat too loud, mi ears a hurt.
  Abeg, why are you shouting? I'm hearing you.
  Aiyo, you talk so loud, whole block can hear.
  Robbie, you're a thunderclap from this close.
  Pepper, my ears are throbbing, you're that loud.
  Rosie, you do boom so.
  Sam, I'm getting about ten times the sound I need.
  Buddy, that's way over what my ears can take.
  Robot, your voice is too piercing.
  Too shouty.
  Bit booming, that voice.
  Way too noisy.
  Such a bellow!
  Ouch, my ears.
  Sotto voce, please.
  Inside voice!
  Hushed tones.
  So loud!
  Mother gets frightened by a voice as big as yours.
  He's got perfect hearing, that level's painful for him.
  Grandad's just dropped off and you're at full blast.
  None of us at this table can chat with you so loud.
  She's got a splitting head, so as gentle a voice as you've got.
  Is there a reason you're broadcasting it to everyone?
  Must you say everything at full throttle? My poor ears.
  How is anybody meant to rest with you at that volume?
  Does it have to come out so loudly?
  Is that the softest you can manage?
  Can't you talk any quieter?
  Do people really put up with being shouted at like this?
  Why's it all so blaring?
  You couldn't give it a bit less voice, could you?
  If you made less noise about it I might listen.
  I'd enjoy it more if you weren't bawling.
  You're so loud it's crackling.
  I've my aid turned right down and you're still enormous.
  You're on my good side, so a whisper is plenty.
  That's a lullaby, and you're belting it out.
  A bedtime story shouldn't be shouted.
  This is private, and you're telling the entire lounge.
  The quiz questions come out too loudly for me.
  You're setting off my tinnitus with that volume.
  Right beside my pillow, that voice is like a gong.
  You've frightened the cat off my knee with that great voice.
  You'd drown out a jumbo jet.
  I nearly jumped out of my skin, what a volume.
  That's a very big voice for this hour of the morning.
  Whisper all you like, I'll still hear.
  You've got two settings, loud and louder.
  I'm not as deaf as you think.
  Have pity on my poor eardrums.
  You're louder than you were yesterday and I don't like it.
  Not everyone over eighty needs shouting at.
  I feel told off when you raise your voice like that.
  It needs to be a lot less loud.
  Whatever volume you're on, take some off.
  You could afford to make less noise.
  You'll have the plaster off the ceiling.
  Don't be afraid to whisper.
  Stop raising your voice.
  Enough of the bellowing.
  You're still blasting me.
  Nearly right, just a hair too loud.
  Don't raise it, lower it, I can hear.
  I wish you weren't such a loud talker.
repeat: |
  That went in one ear and out the other, what was it?
  I was away with the fairies just then, you said?
  You caught me daydreaming, I've no idea what you said.
  I had my head in the wardrobe and missed all that.
  The tap was running, so that was lost on me.
  Someone laughed right over the important bit.
  I was blowing my nose, I got none of it.
  The bell went just as you said it.
  I was hunting for my glasses and didn't take that in.
  I only came in at the end of that.
  I got as far as Tuesday and then I lost you.
  Something about a cardigan, was it? I missed the rest.
  I heard the words after lunch, but not what came before.
  The what is at three o'clock?
  You want me to do what, now?
  Who's coming, did you say?
  How many was that again?
  Sorry, which day did you just say?
  Ah, I wasn't minding you at all, what was that?
  What's that you were saying there, a stor?
  Sorry, now, that went clean past me.
  Go on, give us it one more time, I was in a world of my own.
  God forgive me, I wasn't listening to a word. What was it?
  Kya? What did you say?
  Beta, my attention was elsewhere, what were you telling?
  Kindly tell the same once again.
  Just now you told something, no? I missed it.
  Last portion I could not catch.
  Phir se, please, one more time.
  Sorry, mate, I was off with the pixies.
  Nah, didn't get a skerrick of that.
  What was that, darl? The kettle was going.
  Chuck us that last bit again.
  How's that? I was woolgathering.
  Do what now?
  Honey, I plumb missed that.
  Run it past me one more time, chief.
  That got by me, partner.
  Say again your last, over.
  I didn't copy that.
  Wait, I totally spaced, what?
  My bad, I was texting, what was that?
  Hold up, rewind.
  Lol, I did not catch any of that.
  Can you run that back?
  Sorry, my brain just skipped that whole sentence.
  Excuse me, what you have said?
  Please, another time the same.
  I lose the last word. Which was?
  Can you say me again?
  Sorry, I was not attention. Again?
  Como? Otra vez, please.
  One more, please, the same sentence.
  How, please? I didn't catch.
  I'm so sorry, I'm afraid I wasn't attending.
  Might I trouble you for that once more?
  I do apologise, the end of that escaped me.
  Would it be a frightful bore to say it all again?
  I fear I missed your opening remark.
  Forgive me, you were saying? I was distracted.
  I should be glad of a second hearing of that.
  Well, I was listening, and then I thought about my sister, and, well, what did you say?
  Um, so, I kind of, I didn't really get the, the last thing.
  Oh, isn't that silly, you've only just said it and it's gone.
  Now, hang on, the girl came in with the tablets and I missed what you were telling me.
  Er, sorry, it was, you said, no, I haven't got it.
  I nodded as if I'd heard, but honestly I hadn't.
  I said yes, but I don't actually know what you asked.
  No need to be louder, I just wasn't listening. What was it?
  Your speed's fine, I only missed that one bit.
  Don't change anything, just say it again.
  It wasn't too quiet, I was distracted. Once more?
  You weren't too fast, I just drifted off. Go again.
  Not slower, just again.
  Don't explain it, only tell me what you said.
  No, not the next one, the one you just said.
  Don't go on yet, I haven't got the last bit.
  I don't want a new one, I want that same one over.
  Not the whole thing, just the ending again.
  I didn't say stop, I said say it again.
  I'm not disagreeing, I just didn't hear what it was.
  It's not you, it's me, I missed it.
  I can hear you all right, I just didn't catch that word.
  Once wasn't enough for me, I'm afraid.
  I'll need that a second time.
  It takes two goes for anything to stick with me, so once more.
  Third time lucky, go on, say it.
  I nearly had it that time. Have another go.
  One more go and it'll sink in.
  Humour an old woman and say it over.
  I wouldn't mind hearing that again.
  That bears repeating.
  Encore! Same verse again.
  Ooh, I liked that line, how did it go?
  What was the punchline? I was laughing too early.
  Edna's just sat down, tell her what you just told me.
  He didn't catch it, would you say it for him again?
  Mum missed that, she was looking out the window.
  We were all talking, nobody got what you said.
  Nan's asking what you just said.
  I've found a pen now, so what was it?
  Right, I'm listening this time.
  Go on then, you've got my attention now, what did you say?
  I've turned the telly off, so let's have that again.
  My aid was whistling right through that sentence.
  I was changing my battery while you said that.
  I had my good ear on the pillow, what was that?
  You cut out for a second there.
  You broke up in the middle of that.
  There was a crackle and I lost a word.
  A plane went over, I missed the lot.
  The dog barked right on the name.
  I was crunching a biscuit, so that was wasted on me.
  I yawned and lost the middle.
  We both spoke at once, what was yours?
  I interrupted you, and now I don't know what you said.
  You started before I was ready, back to the beginning.
  Was that meant for me? I didn't catch it.
  Did you just ask me something?
  Was there a question in that? I missed it.
  I think you said something just now, but it passed me by.
  Did I hear that right? Tell me again.
  I can't have heard you properly. What?
  I must have misheard, let me have it once more.
  Did you say soup or soap?
  Was that thirteen or thirty?
  Was it Mary or Harry you said just then?
  I thought you said elephants, that can't be it. What was it?
  What were the choices again?
  What was the second thing on that list?
  I got the first two but not the third.
  What was the clue again?
  How did that riddle start?
  What were those last three digits?
  Just that number one more time.
  What was the word before garden?
  And the bit after that was what? I missed it.
  What were your exact words?
  Word for word, what did you just tell me?
  Take me through that once more.
  Back a sentence, please.
  Wind it back a bit, I lost that.
  Play that last part over.
  Whit did ye say there?
  Ah wisnae listenin', hen, gie us it again.
  Tha what?
  Tha'll have to tell me again, lad.
  Yer what, me duck?
  What was that by there, bach? Missed it, I did.
  Eee, what was that ye said, pet?
  Do what, mate? Never caught it.
  Wha yuh seh?
  Sorry o, I didn't get you, come again.
  Har? You say what just now?
  Ag, sorry, hey, what was that?
  Robbie, that one slipped past me.
  Pepper, I blinked and missed it.
  Rosie, I lost the tail end.
  Sam, I wasn't with you for that last bit.
  Buddy, I need a do-over on that sentence.
  Robot, last message again.
  Missed it.
  Didn't catch it.
  Once more?
  Beg yours?
  Sorry, what?
  You said?
  Again, love.
  The what?
  Eh, what now?
  Pardon, pardon?
  Memory like a sieve, what did you just say?
  I had it a second ago and now it's gone. You said what?
  Senior moment, I've lost what you told me just then.
  That didn't stick, I'm afraid.
  None of that went in, I was counting stitches.
  I was doing my crossword and only half listening.
  I'd dropped off, so you'd better start again.
  My thoughts were elsewhere for all of that.
  You'll think me rude, but I didn't hear a word of that last part.
  I hate to make you say it twice.
  You're going to have to tell me all over again.
  I bet you're sick of repeating yourself, but I missed it again.
  If you said it once more I'd be sure of it.
  I can't answer, I never caught the question.
  Before you carry on, what was that last thing?
  I'd like to be certain I got that, so once more.
  Remind me what you said just a second ago.
