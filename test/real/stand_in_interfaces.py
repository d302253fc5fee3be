"""Builds interfaces/hri_msgs, so that tests can put a robot's types on real DDS."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

SOURCES = Path(__file__).resolve().parent / "interfaces" / "hri_msgs"


def build() -> dict[str, str]:
    """Build once, and return the variables that let a subprocess import hri_msgs.

    PYTHONPATH is a single folder: put it on sys.path to import the types in this process.
    """
    # The recipe and the ROS release shape the binaries too.
    digest = hashlib.sha256(Path(__file__).read_bytes() + version("ros-rclpy").encode())
    for path in sorted(SOURCES.rglob("*")):
        if path.is_file():
            digest.update(bytes(path.relative_to(SOURCES)) + b"\0" + path.read_bytes() + b"\0")
    cache = Path(sys.prefix) / "stand_in_interfaces"
    cache.mkdir(exist_ok=True)
    home = cache / digest.hexdigest()[:16]
    source, tree, done = home / "source", home / "build", home / "done"

    # RPATHs are absolute, so a finished build cannot be renamed into place: lock instead.
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            shutil.rmtree(home, ignore_errors=True)
            shutil.copytree(SOURCES, source)
            cmake = Path(sys.prefix) / "bin" / "cmake"
            configure = [
                f"-S{source}",
                f"-B{tree}",
                f"-DCMAKE_PREFIX_PATH={sys.prefix}",
                f"-DPython3_EXECUTABLE={sys.executable}",
                "-DCMAKE_BUILD_TYPE=None",
                "-DBUILD_SHARED_LIBS=ON",
                "-DBUILD_TESTING=OFF",
            ]
            environment = os.environ | {"AMENT_PREFIX_PATH": sys.prefix}
            for arguments in (configure, ["--build", tree, f"-j{len(os.sched_getaffinity(0))}"]):
                result = subprocess.run(
                    [cmake, *arguments], env=environment, capture_output=True, text=True
                )
                if result.returncode:
                    raise RuntimeError(f"hri_msgs did not build:\n{result.stdout}{result.stderr}")
            done.touch()
    return {"PYTHONPATH": str(tree / "rosidl_generator_py")}
