<?xml version="1.0"?>
<package format="3">
  <name>robot_dialogue</name>
  <version>0.1.0</version>
  <description>Spoken dialogue for socially assistive robots, with a guard on every reply</description>
  <maintainer email="maintainers@robot-dialogue.invalid">The robot_dialogue maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- The speech and language engines come from PyPI: see setup.py and docs/robots.md. -->
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>python3-pyaudio</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>

  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
