<?xml version="1.0"?>
<package format="3">
  <name>hri_msgs</name>
  <version>0.0.0</version>
  <description>Stand-in interfaces for robot_dialogue's tests. Not ROS4HRI's package.</description>
  <maintainer email="maintainers@robot-dialogue.invalid">The robot_dialogue maintainers</maintainer>
  <license>Apache-2.0</license>
  <buildtool_depend>ament_cmake</buildtool_depend>
  <depend>action_msgs</depend>
  <depend>std_msgs</depend>
  <member_of_group>rosidl_interface_packages</member_of_group>
</package>
