# NAO or Pepper, through naoqi_driver. Not yet run on hardware. Launch with network:=open if the driver runs elsewhere.
# The speech topic reports no end and cannot be stopped, so each sentence is timed by its length.
format: 1
site: uk                # change this to yours
audio:
  channel: 3            # the front microphone on any head; on newer ones, 1 and 2 are at the rear
ros:
  microphone:
    topic: /audio       # check with `ros2 topic list`
    type: naoqi_bridge_msgs/msg/AudioBuffer
    field: data
    rate: 48000
    channels: 4
  voice:
    kind: topic
    name: /speech
    type: std_msgs/msg/String
    field: data
    words_a_minute: 140 # lower it if the robot answers its own last words
