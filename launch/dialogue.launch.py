"""Starts the four nodes. Each configures and activates itself, and is respawned if it dies."""

import os
import secrets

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
    "study": "A study's folder, whose settings then apply.",
    "participant": "Whose conversation to begin with. Empty waits for the parameter to be set.",
}
CONSOLE = {
    "console": (bool, "false", "Whether safety_node serves the operator's console."),
    "console_port": (int, "8765", "The console's port, on 127.0.0.1."),
    "face": (bool, "false", "Whether safety_node serves a face with captions."),
    "face_port": (int, "8766", "The face's port, on 127.0.0.1."),
    "blind": (bool, "false", "Whether to hide the condition from the operator."),
}


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=description)
        for name, description in PARAMETERS.items()
    ]
    arguments += [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (_, default, description) in CONSOLE.items()
    ]
    network = DeclareLaunchArgument(
        "network",
        default_value="open" if os.environ.get("ROBOT_DIALOGUE_NETWORK") == "open" else "loopback",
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
    kinds = dict.fromkeys(PARAMETERS, str) | {name: kind for name, (kind, *_) in CONSOLE.items()}
    values = {
        name: ParameterValue(LaunchConfiguration(name), value_type=kind)
        for name, kind in kinds.items()
    }
    environment = {
        "ROBOT_DIALOGUE_NETWORK": LaunchConfiguration("network"),
        # Made here, so that the console's page still works when safety_node is respawned.
        "ROBOT_DIALOGUE_CONSOLE_TOKEN": secrets.token_urlsafe(),
        "ROBOT_DIALOGUE_FACE_TOKEN": os.environ.get("ROBOT_DIALOGUE_FACE_TOKEN")
        or secrets.token_urlsafe(),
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
            additional_env=environment,
            output="screen",
        )
        for name in NODES
    ]
    return LaunchDescription([*arguments, network, namespace, *switches, *nodes])
