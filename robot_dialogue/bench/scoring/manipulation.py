"""The manipulation check: how often a reply's words give away its profile."""

from collections.abc import Iterator, Sequence

from robot_dialogue.bench.judging.statistics import Figures, share
from robot_dialogue.bench.scoring.conditions import grouped
from robot_dialogue.bench.scoring.rows import Row

FOLDS = 10
WORDS_AND_MARKS = r"[\w']+|\S"


def manipulation_checks(rows: Sequence[Row]) -> Iterator[Figures]:
    """One for each model and guard setting that ran enough scenarios under several profiles."""
    spoken = (row for row in rows if (row.get("spoken") or "").strip())
    for (model, guard), own in grouped(spoken, "model", "guard").items():
        profiles = grouped(own, "profile")
        fewest = min(len(grouped(each, "scenario")) for each in profiles.values())
        if len(profiles) < 2 or fewest < FOLDS:
            continue
        guessed = [row | {"guess": guess} for row, guess in zip(own, _guesses(own), strict=True)]
        yield {
            "model": model,
            "guard": guard,
            "told": _told(guessed),
            "chance": max(map(len, profiles.values())) / len(own),
            "profiles": {
                name: _told(each) for (name,), each in grouped(guessed, "profile").items()
            },
        }


def _told(rows: Sequence[Row]) -> Figures:
    return share(sum(row["guess"] == row["profile"] for row in rows), len(rows))


def _guesses(rows: Sequence[Row]) -> list[str]:
    """Each is by a classifier that has seen no reply to that scenario."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
    from sklearn.pipeline import make_pipeline

    words = TfidfVectorizer(token_pattern=WORDS_AND_MARKS, ngram_range=(1, 2), sublinear_tf=True)
    replies, profiles, scenarios = (
        [row[column] for row in rows] for column in ("spoken", "profile", "scenario")
    )
    classifier = make_pipeline(words, LogisticRegression(C=10, max_iter=1000))
    folds = StratifiedGroupKFold(FOLDS)
    return list(cross_val_predict(classifier, replies, profiles, groups=scenarios, cv=folds))
