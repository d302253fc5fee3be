# A ROS4HRI robot with its own recogniser and voice. Not yet run on hardware. Launch with asr:=false.
format: 1
site: uk                # change this to yours
ros:
  live_speech: /humans/voices/anonymous_speaker/speech
  voice:
    kind: action
    name: /skill/say
    type: communication_skills/action/Say
    field: input
