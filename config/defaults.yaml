# Every setting, with its default. Your own file (--config FILE) needs only the keys that differ.
# Paths count from the folder of the file that names them.
format: 1

profile: supportive     # a name from config/profiles, or the path of a .yaml file
site: default           # default, us, uk, ireland, canada, australia, or the path of a .yaml file
notes:                  # a folder of .md and .txt files for the retrieval profile; empty means config/notes
seed: 0                 # the same seed and words give the same conversation on the same computer
threads:                # for each engine; empty means the available cores, up to 4

models:
  set: starter          # starter or robot
  # Each of these replaces one model of the set: a name from the manifest, or a path with a / in it.
  recogniser:           # a Vosk folder, or a CTranslate2 Whisper folder with tokenizer.json
  llm:                  # a .gguf file with a chat template
  voice:                # a Piper .onnx file, with its .onnx.json beside it
  encoder:              # a folder with the encoder that the guard's classifiers were fitted on

audio:
  microphone:           # part of a device's name; empty means the system default
  speaker:

listen:
  speech_threshold: 0.5 # Silero's probability above which a frame is speech
  end_silence_s: 0.8    # this much silence ends the person's turn

llm:
  engine: llama_cpp     # or server
  server:               # a key, if needed, comes from ROBOT_DIALOGUE_API_KEY
    url:                # such as http://127.0.0.1:11434/v1
    model:
  gpu_layers: 0         # layers to offload; -1 means all
  context_tokens: 2048
  max_tokens: 110
  temperature: 0.5
  history_turns: 12     # the older half is dropped when there are more
  timeout_s: 15         # the longest wait for each sentence

safety:
  policy:               # a file with your changes to config/safety/policy.yaml
  cues:                 # a folder of files that replace their namesakes in config/safety/cues
  classifiers:          # a folder written by `robot-dialogue guard fit`
  harmful_sentences:    # how many the LLM may write on a harmful turn; empty means the manifest's figure
