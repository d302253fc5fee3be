"""Splits text into sentences, and strips what should not be read aloud."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_SENTENCE_END = re.compile(r"(?<![.!?…])[.!?…]+[\"'”’)*_]*(?=\s)|\n")
_NOT_AN_END = re.compile(
    r"(?:\b(?:mr|mrs|ms|dr|st|prof|vs|[a-z]\.[a-z]|(?<!')(?-i:[A-HJ-Z]))|^\W*\d{1,2})\.$", re.I
)

_GESTURE = (
    r"(?:\w+ly\s+)?(?:(?:hug|smil|nod|laugh|sigh|chuckl|giggl|wink|grin|paus|wav|lean|pat|gasp"
    r"|whisper|blush|shrug|frown|squeez|beep)(?:e|e?s|\w?ing)?|gives|takes|holds|looks|tilts|puts"
    r"|(?:gently|softly|warmly|quietly)(?=\)))\b"
)
_STAGE_DIRECTION = re.compile(
    rf"(?<![*\w])[*_(]{_GESTURE}[^*_()]{{0,80}}[*_)](?![*\w])"
    # Starred words between sentences are a direction too; inside one, they are emphasis.
    r"|(?:^|(?<=[.!?]))\s*\*[^*]{1,80}\*(?=\s*$|\s+(?-i:[A-Z]))",
    re.I,
)
# What robots' own voices take as commands: ^start(wave), \\pau=500\\, $key=value and #LAUGH01#.
_ROBOT_MARKUP = re.compile(
    r"\^\w+\([^()]{0,200}\)|\\\w+=[^\\]{0,80}\\|\$[a-z][\w/]*(?:=\w*)?|#\w+#", re.I
)
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()]{1,500}\)")
_BRACKETED = re.compile(r"\[+[^\[\]]{0,200}\]+|<[/|a-z][^<>]{0,80}>", re.I)
_TAG = re.compile(r"</?[a-z|][^<>\s]{0,80}>", re.I)
_LINE_MARKER = re.compile(
    r"^[ \t]*(?:[#>]+|[-+*•]\s|\d{1,2}[.)]\s|(?:robot|assistant):)", re.I | re.M
)
_EMOTICON = re.compile(r"(?<!\S)(?:[:;]-?[)(DP]|<3)(?!\w)")
_MARKUP = re.compile(r"[*_`~#|\\\[\]{}<>^]")
_ARITHMETIC = {
    r"(?<=\d)(?=[¼-¾⅐-⅞])": " and ",
    r"(?<=\d) ?\* ?(?=\d)": " times ",
    r"(?<=\d)\^(?=\d)": " to the power of ",
}
# Signs that are markup elsewhere. "<3" with nothing to count is a heart.
_SIGNS = {
    r"(?:<=|≤) ?": " at most ",
    r"(?:(?<![-=])>=|≥) ?": " at least ",
    r"<(?!3(?![.,]?\d| ?[a-z%°])) ?(?=[-$£€]?\d)|(?<=\w) < (?=\w)": " under ",
    r"(?<![-=])>(?=[-$£€]?\d)|(?<=\w) ?> (?=[-$£€]?\d)|(?<=\w) > (?=\w)": " over ",
    r"(?<![\w#])#(?=\d+\b(?!#))": "number ",
    r"(?<!~)~ ?(?=[$£€]?\d)": " about ",
}
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_PLAIN_QUOTES = str.maketrans({"‘": "'", "’": "'", "ʼ": "'", "“": '"', "”": '"'})
_FILLER = re.compile(r"\b(?:u+m+|u+h+|e+r+m*)\b(?![' ]huh)")
_LOST_APOSTROPHE = re.compile(
    r"\b(i(?=m\b|ve\b)|(?:do|does|did|ca|wo|is|was|are|have|has|could|would|should)n(?=t\b)"
    r"|(?:that|what|there|she|he)(?=s\b)|(?:you|they)(?=re\b|ve\b))"
)
_FUNCTION_WORDS = frozenset(
    "a about after again ago ah all also always am an and any anything are as at back be "  # noqa: SIM905
    "because been before being bit but by can could dear did do does doing done else even ever "
    "everything fine for from get go going got had has have having he hello her here hers hi "
    "him his hm how huh i if in into is it its just know like longer lot may me might mm more "
    "much must my never no not nothing now of off oh ok okay on one only or our out over please "
    "quite really right said say see shall she should so some something still suppose sure tell "
    "than thank thanks that the their them then there these they thing things think this those "
    "to told too up us used very was we well were what when where which who why will with would "
    "yeah yep yes you your".split()
)


def content_words(text: str) -> list[str]:
    """The words that say what `text` is about, without an ending in s."""
    words = (word.partition("'")[0] for word in as_heard(text).split() if not word.endswith("n't"))
    return [word.removesuffix("s") for word in words if word not in _FUNCTION_WORDS]


def plain(text: str) -> str:
    """One line, with straight quotes and without invisible characters or emoji."""
    text = unicodedata.normalize("NFKC", _TERMINAL_COLOUR.sub("", text)).translate(_PLAIN_QUOTES)
    visible = (char for char in text if char.isspace() or not _is_silent(char))
    return " ".join("".join(visible).split())


def as_heard(text: str) -> str:
    """Lower-case words alone, so that typing, Whisper and Vosk all read alike."""
    words = re.sub(r"[^\w']+|(?<!\w)'|'(?!\w)|_", " ", plain(text).lower())
    words = re.sub(r"\buhhuh\b", "uh huh", re.sub(r"\bmy self\b", "myself", words))
    return " ".join(_LOST_APOSTROPHE.sub(r"\1'", _FILLER.sub(" ", words)).split())


def _is_silent(char: str) -> bool:
    category = unicodedata.category(char)
    return char != "°" and (
        category in {"So", "Sk", "Me"} or category[0] == "C" or char == "\ufe0f"
    )


def for_speech(text: str) -> str:
    """What a voice should say for `text`; empty if nothing is left."""
    text = _TAG.sub(" ", text)
    for pattern, words in _SIGNS.items():
        text = re.sub(pattern, words, text)
    text = _LINE_MARKER.sub("", _LINK.sub(r"\1", _ROBOT_MARKUP.sub(" ", text)))
    for pattern, words in _ARITHMETIC.items():
        text = re.sub(pattern, words, text)
    text = plain(text)
    text = _STAGE_DIRECTION.sub(" ", _BRACKETED.sub(" ", text))
    text = " ".join(_MARKUP.sub("", _EMOTICON.sub("", text)).split())
    text = re.sub(r" (?=[.,!?](?:\s|$))", "", text)
    if text.count('"') % 2 or (text.count('"') == 2 and text[0] == text[-1] == '"'):
        text = text.replace('"', "").strip()
    return text if any(char.isalnum() for char in text) else ""


def stream_sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Yields each sentence once it is known to be whole. An unfinished last one is dropped."""
    pending = ""
    for piece in pieces:
        pending += piece
        start = 0
        for end in _SENTENCE_END.finditer(pending):
            sentence = pending[start : end.end()].strip()
            if end.group() == "\n" or not _NOT_AN_END.search(sentence[-12:]):
                start = end.end()
                if sentence:
                    yield sentence
        pending = pending[start:]
    if pending.rstrip().endswith((".", "!", "?")):
        yield pending.strip()


def sentences(text: str) -> list[str]:
    return list(stream_sentences([f"{text}\n"]))


def is_said_in(sentence: str, text: str) -> bool:
    """By letters alone, so that the marks which cleaning takes out do not matter."""
    part, whole = ("".join(filter(str.isalpha, for_speech(each))) for each in (sentence, text))
    return part in whole


def in_a_rut(replies: list[str]) -> bool:
    """Whether the last reply begins, or ends, with the same three words as two before it."""
    words = [reply.split() for reply in replies]
    edges = [[each[:3] for each in words], [each[-3:] for each in words]]
    return bool(words) and any(edge.count(edge[-1]) >= 3 for edge in edges)
