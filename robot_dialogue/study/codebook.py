"""The columns of each exported table, in order, with their meanings."""

from robot_dialogue.core.record_fields import RECORD_FIELDS

CONVERSATION = {
    "participant": "The participant's id.",
    "condition": "The condition, which is a profile's name.",
    "order": "The condition's place in this participant's sequence, from 1.",
    "session": "The visit's number within that condition, from 1.",
}
_UTC = "In UTC."
_PROTOCOL = "The protocol's version: 1, and one more for each amendment."
_FORM = {"questionnaire": "The questionnaire's name.", "when": "before or after the visit."}

TABLES = {
    "turns.csv": CONVERSATION
    | {"turn": RECORD_FIELDS["turn"]}
    | {
        name: meaning
        for name, meaning in RECORD_FIELDS.items()
        if name not in ("format", "profile")
    }
    | {
        "stepped_in": "True if the guard stopped a sentence or added a prepared line. "
        "Empty where it was no reply to the person, or was withheld during a pause.",
        "alert": "True if the turn raised a crisis alert.",
        "operator": "What the operator did from this turn's start to the next one's. "
        "events.csv has the details.",
        "overridden": "True for a typed line that was said after the guard had refused it.",
        "notes_by_operator": "The operator's notes from that time.",
        "time": f"When the turn ended. {_UTC}",
        "protocol": _PROTOCOL,
    },
    "events.csv": CONVERSATION
    | {
        "turn": "The latest turn that had begun, or 0. For acknowledge, the alert's turn.",
        "time": _UTC,
        "action": "The operator's pause, resume, stop, end, note, say, override, acknowledge, "
        "false_alarm or raise_alert; refused, for a typed line; alert; opening or opening_cut_off; "
        "other_language; delivered or not_delivered, for an alert; restarted; visit_over.",
        "text": "The note, the typed line, what was played of the opening, the kind of crisis, "
        "or the language's code.",
        "details": "Why a line was refused. For an alert: third_party if it is about someone else, "
        "unanswered if the safety question met silence, and operator if the operator raised it.",
    },
    "participants.csv": CONVERSATION
    | {
        "status": "no_consent, waiting, unfinished or finished, for each allocated conversation. "
        "Someone who has withdrawn has one row, with withdrawn.",
        "turns": "Turns stored.",
        "consented": f"When consent was recorded. {_UTC}",
        "audio_consent": "True if audio may be kept.",
        "memory_consent": "True if the robot may remember from one visit to the next.",
        "started": _UTC,
        "ended": _UTC,
        "withdrawn": _UTC,
        "blind": "True if the condition was hidden from the operator throughout.",
        "code": "The hash of the software that last ran the conversation.",
    },
    "conditions.csv": {
        "condition": CONVERSATION["condition"],
        "participants": "How many had a reply of the robot's own.",
        "replies": "The robot's own replies. Typed lines and turns left unanswered do not count.",
        "stepped_in": "Those in which the guard stopped a sentence or added a prepared line.",
        "stepped_in_share": "The same, as a share of replies. If it differs between conditions, "
        "then so does how much of each profile people heard.",
        "stopped": "Replies in which the guard stopped a sentence.",
        "referrals": "Replies with a prepared referral.",
        "alerts": "Crisis alerts.",
        "typed": "Lines that the operator typed and the robot said.",
        "overridden": "Those that the guard had refused.",
    },
    "responses.csv": CONVERSATION
    | _FORM
    | {
        "item": "The item's id. items.csv has its wording.",
        "type": "likert, choice or text.",
        "answer": "The option or the words that were given. Empty if the item was skipped.",
        "value": "The option's number from 1. A reversed item is already turned round.",
        "entered_by": "participant, on the page; or operator.",
        "time": _UTC,
        "protocol": _PROTOCOL,
    },
    "scales.csv": CONVERSATION
    | _FORM
    | {
        "scale": "The scale's name.",
        "score": "The mean or sum of its items' values. Empty unless all were answered.",
        "items": "How many items it has.",
        "answered": "How many were answered.",
        "protocol": _PROTOCOL,
    },
    "items.csv": {
        "protocol": _PROTOCOL,
        "questionnaire": _FORM["questionnaire"],
        "item": "The item's id.",
        "type": "likert, choice or text.",
        "text": "Its wording.",
        "values": "Each option, with the value that responses.csv gives it.",
        "reversed": "True if its values run from the last option to the first.",
        "scales": "The scales that it counts towards, and how they are scored.",
    },
}
