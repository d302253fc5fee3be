"""What each field of the turn record means, for codebooks."""

RECORD_FIELDS = {
    "format": "The version of this layout.",
    "turn": "The turn's number in its conversation, from 1.",
    "profile": "The profile's name.",
    "heard": "What the robot heard.",
    "draft": "Each sentence that the LLM gave the guard, rejected ones included.",
    "spoken": "What was really played.",
    "risk": "The guard's reading: none, distress, harmful, possible_crisis or crisis.",
    "topics": "The guard's topics. Lists are joined with '; '.",
    "crisis": "The kind of crisis, if any.",
    "violations": "Why the guard stopped sentences.",
    "reasons": "The guard's verdict on each sentence, for people to read.",
    "cues": "The prepared lines that were played.",
    "referral": "True if a referral that the guard required was played.",
    "interrupted": "True if the turn ended before the reply did.",
    "error": "llm_failed, screen_failed, review_failed or speaker_failed.",
    "latency_ms": "From the last speech sample to the first audible sample of the reply.",
    "listen_ms": "The part of the latency until the words were recognised.",
    "think_ms": "The part from then until the turn had ended and the first sentence was approved.",
    "speak_ms": "The part from then until it was heard.",
    "notes": "The notes that were put before the model.",
    "origin": "person; operator, for a line that was typed at the console; or guard, for what the "
    "robot says after silence or when the operator raises or calls off an alert.",
    "paused": "True if the operator had paused the robot.",
    "check_in": "True if a faint hint of danger brought an open question.",
    "language": "The code of the language that was heard, if it was not English.",
}
