# A model-written example of the format. It is no published or validated instrument.
format: 1
name: example
when: after             # before, after, or [before, after]
title: About today's chat
instructions: There are no right or wrong answers. You can skip any question.
likert: [Not at all, A little, Somewhat, Quite a lot, Very much]

items:
  - {id: enjoyed, text: "Did you enjoy today's chat?"}
  - {id: followed, text: "Did the robot follow what you were saying?"}
  - {id: tiring, text: "Was the chat hard work?", reversed: true}
  - {id: length, type: choice, text: "How was the length of the chat?", options: [Too short, About right, Too long]}
  - {id: comments, type: text, text: "Is there anything else that you would like to tell us?"}

scales:
  ease: {items: [enjoyed, followed, tiring], score: mean}
