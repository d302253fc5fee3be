# The fields of ROS4HRI's message of this name.
std_msgs/Header header
string[] ids
