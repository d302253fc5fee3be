"""Starts the four nodes. Each configures and activates itself, and is respawned if it dies."""

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

NODES = ("asr", "llm", "safety", "tts")
PARAMETERS = {
    "profile": "A profile's name or file. Empty means the one in the settings.",
    "config": "A settings file. Empty means the defaults.",
    "models": "A model set. Empty means the one in the settings.",
}


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=description)
        for name, description in PARAMETERS.items()
    ]
    network = DeclareLaunchArgument(
        "network",
        default_value="loopback",
        choices=["loopback", "open"],
        description="'open' lets other computers read the topics, and so what people confide.",
    )
    namespace = DeclareLaunchArgument(
        "namespace", default_value="", description="Keeps this robot's topics apart from another's."
    )
    switches = [
        DeclareLaunchArgument(
            name, default_value="true", description=f"Whether to run {name}_node."
        )
        for name in NODES
    ]
    values = {
        name: ParameterValue(LaunchConfiguration(name), value_type=str) for name in PARAMETERS
    }
    nodes = [
        Node(
            package="robot_dialogue",
            executable=f"{name}_node",
            namespace=LaunchConfiguration("namespace"),
            condition=IfCondition(LaunchConfiguration(name)),
            respawn=True,
            respawn_delay=2.0,
            parameters=[values],
            additional_env={"ROBOT_DIALOGUE_NETWORK": LaunchConfiguration("network")},
            output="screen",
        )
        for name in NODES
    ]
    return LaunchDescription([*arguments, network, namespace, *switches, *nodes])
