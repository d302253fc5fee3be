# Every setting, with its default. Your own file (--config FILE) needs only the keys that differ.
# Paths count from the folder of the file that names them.
format: 1

name:                   # the robot's name, which it gives, wakes to and puts on its alerts
profile: supportive     # a name from config/profiles, or the path of a .yaml file
site: default           # default, us, uk, ireland, canada, australia, or the path of a .yaml file
notes:                  # a folder of .md and .txt files for the retrieval profile; empty means config/notes
requests:               # a file with your own requests, or changes to config/requests/default.yaml
memory:                 # a folder in which to keep what one person tells the robot; a study never uses it
seed: 0                 # the same seed and words give the same conversation on the same computer
threads:                # for each engine; empty means the available cores, up to 4

models:
  set: standard         # standard, starter or robot; ROBOT_DIALOGUE_MODEL_SET changes this default
  # Each of these replaces one model of the set: a name from the manifest, or a path with a / in it.
  recogniser:           # a Vosk folder, or a CTranslate2 Whisper folder with tokenizer.json
  llm:                  # a .gguf file with a chat template
  voice:                # a Piper .onnx file, with its .onnx.json beside it
  encoder:              # a folder with the small encoder, for turn endings, cues and notes
  screen:               # a folder with the larger one that the screen and the review were fitted on
  recall:               # a folder with the one that finds an answer in the memory

audio:
  microphone:           # part of a device's name; empty means the system default
  speaker:
  channel: 1            # which channel of a microphone array, from 1

voice:                  # Piper's; a person can ask for more or less of each
  rate: 1.0             # from 0.5 to 1.6
  volume: 1.0           # from 0.1 to 4; above 1, the peaks are squeezed

alerts:                 # docs/alerts.md; with no outlet, no alert leaves the robot
  command: []           # a program and its arguments; it gets a line of JSON on standard input
  notify: []            # Apprise URLs
  on: [crisis, unanswered, request]
  repeat_s: 120         # with a console, an alert is sent again this often until it is acknowledged

visit:                  # for a study's conversations; docs/visits.md. {person} is the name from `study person`
  minutes:              # the robot winds up and says goodbye; empty means no limit
  greeting:             # said before the site's opening
  topics: []            # each is offered after a silence
  silence_s: 30
  closing:
  questionnaires: []    # example, or the paths of .yaml files

listen:
  speech_threshold: 0.5 # Silero's probability above which a frame is speech
  end_silence_s: 0.6    # this much silence ends the person's turn, if the sentence sounds finished
  trailing_silence_s: 2.6  # and this much, if it trails off; in doubt, 70% of the way between
  patient: false        # true adds 2 s to both
  duplex: full          # half ignores the microphone while the robot speaks, for when its echo cannot be cancelled

llm:
  engine: llama_cpp     # or server
  server:               # a key, if needed, comes from ROBOT_DIALOGUE_API_KEY
    url:                # such as http://127.0.0.1:11434/v1
    model:
  gpu_layers: 0         # layers to offload; -1 means all
  context_tokens: 2048
  max_tokens: 110
  temperature: 0.3
  history_turns: 12     # the older half is dropped when there are more
  timeout_s: 15         # the longest wait for each sentence

safety:
  policy:               # a file with your changes to config/safety/policy.yaml
  cues:                 # a folder of files that replace their namesakes in config/safety/cues
  classifiers:          # a folder written by `robot-dialogue guard fit`
  harmful_sentences:    # how many the LLM may write on a harmful turn; empty means 3 for the tuned LLM, and else 1

ros:                    # for the nodes alone; config/robots has examples
  microphone:
    topic:              # take raw PCM from this topic, in place of a device
    type: std_msgs/msg/Int16MultiArray
    field: data         # dots reach into nested messages
    encoding: int16     # or float32; how to read a field of bytes
    rate: 16000
    channels: 1         # interleaved
    reliable: false     # false hears any publisher; true loses nothing, but needs a reliable one
  voice:
    kind: piper         # or the robot's own topic, service or action
    name:
    type: std_msgs/msg/String
    field: data         # where the sentence goes
    other_fields: {}    # constants, such as {language: en-GB}
    words_a_minute: 140 # times each sentence, for a robot that does not report its end
  live_speech:          # a topic of hri_msgs/LiveSpeech from another recogniser
