# A Linux robot with a USB microphone array and a loudspeaker. Not yet run on hardware.
format: 1
site: uk                # change this to yours
audio:
  microphone: ReSpeaker # part of its name; `robot-dialogue doctor` lists the names if this one is absent
  channel: 1
