"""Starts a node as the real ones start, and looks at what it has bound."""

import os
from ipaddress import ip_address

import psutil

from robot_dialogue.core.errors import UserError
from robot_dialogue.doctor.finding import Finding
from robot_dialogue.hosts.ros import main
from robot_dialogue.settings.config import Settings


def uses_ros(settings: Settings) -> bool:
    ros = settings.ros
    return bool(ros.microphone.topic or ros.voice.kind != "piper" or ros.live_speech)


def _sockets() -> set[tuple[str, int]]:
    return {each.laddr for each in psutil.Process().net_connections("inet") if each.laddr}


def ros(settings: Settings) -> Finding:
    if problem := main.python_problem():
        return Finding("ROS", "FAILED" if uses_ros(settings) else "warning", problem)
    if problem := main.network_problem():
        raise UserError(problem)
    if settings.ros.live_speech:
        from robot_dialogue.hosts.ros.interfaces import interface

        interface("hri_msgs/LiveSpeech", "msg", "ros.live_speech")
    own, before = main.own_profile(), _sockets()
    with main.spinning_node("doctor"):
        exposed = sorted({ip for ip, _ in _sockets() - before if not ip_address(ip).is_loopback})
    where = f"Domain {os.environ.get('ROS_DOMAIN_ID') or 0} on {main.middleware()}"
    switch = main.NETWORK_VARIABLE
    if main.network_is_open():
        if own and not exposed:
            both = f"{where}. {switch} is open, but the DDS profile {own} still applies."
            return Finding("ROS", "warning", f"{both} Unset one of them.")
        return Finding(
            "ROS", "warning", f"{where}, open to the network. Use SROS 2, or unset {switch}."
        )
    if exposed:
        raise UserError(
            f"{where} is bound to {', '.join(exposed)}, so other computers can listen. "
            + (f"Mend or unset the DDS profile {own}. " if own else "")
            + f"If that is meant, set {switch}=open."
        )
    return Finding("ROS", "ok", f"{where}, bound to this computer alone.")
