# Not in ROS4HRI: stands in for robots' audio messages, which carry either samples or bytes.
int16[] data
uint8[] raw
