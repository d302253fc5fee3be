"""Hosts only deliver events: in one process, or as ROS nodes."""
