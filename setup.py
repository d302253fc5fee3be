from pathlib import Path

from setuptools import find_packages, setup

PACKAGE = "robot_dialogue"


def shared(*patterns):
    """Installs the checkout's data under share/, where ROS and robot_dialogue.resources look."""
    files = [
        path for pattern in patterns for path in sorted(Path().glob(pattern)) if path.is_file()
    ]
    return [(f"share/{PACKAGE}/{path.parent}", [str(path)]) for path in files]


setup(
    name=PACKAGE,
    version="0.1.0",
    description="Spoken dialogue for socially assistive robots, with a guard on every reply",
    long_description=Path("README.md").read_text("utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.10",
    packages=find_packages(include=[PACKAGE, f"{PACKAGE}.*"]),
    package_data={PACKAGE: ["py.typed", "*/templates/*", "*/*/templates/*"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        *shared("launch/*.py", "config/**/*", "data/**/*", "models/manifest.yaml"),
    ],
    install_requires=[
        "apprise>=1.9",
        "beautifulsoup4>=4.13",
        "ctranslate2>=4.5,<5",
        "fastapi>=0.110",
        "faster-whisper>=1.2.1,<1.3",
        "filelock>=3.12",
        "gguf>=0.17",
        "httpx[socks]>=0.27,<1",
        "huggingface-hub>=1.2",
        "jinja2>=3.1",
        "jiwer>=3",
        "llama-cpp-python>=0.3.16,<0.4",
        "matplotlib>=3.7",
        "ml-dtypes>=0.4",
        "num2words>=0.5.13",
        "numpy>=2",
        "onnxruntime>=1.18",
        "piper-tts>=1.3,<2",
        "platformdirs>=4",
        "psutil>=5.9",
        "py3langid>=0.4,<0.5",
        "pydantic>=2.7,<3",
        "pyspellchecker>=0.9,<0.10",
        "pywebrtc-audio>=0.1",
        "pyyaml>=6",
        "rich>=13",
        "safetensors>=0.4",
        "scikit-learn>=1.4",
        "scipy>=1.15",
        "soundfile>=0.12",
        "soxr>=0.5",
        "statsmodels>=0.14",
        "tenacity>=8.2",
        "tokenizers>=0.20",
        "tqdm>=4.66",
        "typer>=0.19",
        "uvicorn>=0.30",
        "vosk>=0.3.45,<0.4",
        "whisper-normalizer>=0.1",
    ],
    extras_require={
        "audio": ["pyaudio>=0.2.14"],
        "fit": ["openpyxl>=3.1", "torch>=2.4", "transformers>=4.45"],
        "test": ["pytest>=8", "hypothesis>=6"],
    },
    entry_points={
        "console_scripts": [
            f"robot-dialogue = {PACKAGE}.cli.main:main",
            *(
                f"{node} = {PACKAGE}.hosts.ros.main:{node}"
                for node in ("asr_node", "llm_node", "safety_node", "tts_node")
            ),
        ]
    },
)
