"""The ROS 2 host. No other package imports rclpy."""
