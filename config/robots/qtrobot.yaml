# QTrobot v3, with its own voice. Not yet run on hardware.
format: 1
site: uk                # change this to yours
audio:
  microphone: ReSpeaker
ros:
  voice:
    kind: service
    name: /qtrobot/tts/engine/say/text
    type: qtrobot_interfaces/srv/TtsEngineSayText
    field: text
