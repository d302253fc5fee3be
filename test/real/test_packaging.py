"""The package works away from the checkout: from a wheel, and in a colcon workspace."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import xml.etree.ElementTree as ElementTree

import pytest
from helpers import BIN, CHECKOUT

PARTS = ["robot_dialogue", "config", "data", "launch", "models", "resource", "test"]
FILES = ["setup.py", "setup.cfg", "pyproject.toml", "package.xml", "MANIFEST.in", "README.md"]
WHERE = "from robot_dialogue.core.resources import shipped; print(shipped())"


def run(*arguments, **options):
    result = subprocess.run(arguments, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def copy_source(target):
    for part in PARTS:
        shutil.copytree(
            CHECKOUT / part, target / part, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in FILES:
        shutil.copy(CHECKOUT / file, target)
    return target


def test_the_wheel_talks_from_outside_the_checkout(tmp_path):
    pytest.importorskip("build")
    source = copy_source(tmp_path / "source")
    run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
    shutil.rmtree(source)
    run(sys.executable, "-m", "venv", tmp_path / "env")
    python = tmp_path / "env" / "bin" / "python"
    run(python, "-m", "pip", "install", "--no-deps", *tmp_path.glob("*.whl"))
    # Borrows this environment's dependencies, to spare a second llama.cpp build.
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-c", WHERE, cwd=tmp_path).startswith(str(tmp_path))
    printed = run(
        python.with_name("robot-dialogue"), "talk", "--text", "--json", input="Hello", cwd=tmp_path
    )
    assert json.loads(printed)["draft"]


def test_colcon_builds_and_tests_the_package(tmp_path):
    pytest.importorskip("colcon_core")
    copy_source(tmp_path / "src" / "robot_dialogue")
    options = {"cwd": tmp_path, "env": {k: v for k, v in os.environ.items() if "PYTEST" not in k}}
    run(BIN / "colcon", "build", **options)
    prefix = tmp_path / "install" / "robot_dialogue"
    assert (prefix / "share/robot_dialogue/launch/dialogue.launch.py").exists()
    assert len(list(prefix.glob("lib/robot_dialogue/*_node"))) == 4
    sourced = f'. install/setup.bash && "$0" -c "{WHERE}"'
    assert run("bash", "-c", sourced, sys.executable, **options).startswith(str(prefix))
    quick = ("--pytest-args", "-k", "test_settings or test_rules or test_guard_risk")
    run(BIN / "colcon", "test", "--return-code-on-test-failure", *quick, **options)
    suite = ElementTree.parse(tmp_path / "build/robot_dialogue/pytest.xml").find("testsuite")
    assert int(suite.get("tests")) > 100
