# QTrobot v3, with its own voice. Not yet run on hardware.
format: 1
site: uk                # change this to yours
ros:
  microphone:
    topic: /qtrobot/mic/int/audio/ch0/stream
    type: qtrobot_interfaces/msg/AudioFrameRaw
    field: data
    rate: 16000
  voice:
    kind: service
    name: /qtrobot/tts/engine/say/text
    type: qtrobot_interfaces/srv/TtsEngineSayText
    field: text
