# The fields of ROS4HRI's message of this name. Its release 2.0 called the last one language.
std_msgs/Header header
string incremental
string final
float64 confidence
string locale
