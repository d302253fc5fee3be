"""Times whole systems in real time, by the sound that goes in and comes out."""
