# A slow respawn must not be taken for silence, after which the script is said again unprompted.
format: 2
memory: {silence_s: 600}
