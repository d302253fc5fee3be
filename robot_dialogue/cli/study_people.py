"""The `study` commands about one participant: what the robot knows, and what they are asked."""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from robot_dialogue.cli.memory import ClearOption, DeleteOption, show_or_erase
from robot_dialogue.cli.shared import notes, out
from robot_dialogue.core.errors import UserError

if TYPE_CHECKING:
    from robot_dialogue.console.questions import Save
    from robot_dialogue.study.answers import Form
    from robot_dialogue.study.store import Study

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The study's folder.")]
Participant = Annotated[str, typer.Argument(metavar="ID", help="Such as P01.")]


def open_study(folder: Path) -> "Study":
    from robot_dialogue.study.store import Study

    return Study(folder)


def person(
    folder: Folder,
    participant: Participant,
    name: Annotated[str | None, typer.Option(help="What the robot calls them.")] = None,
    facts: Annotated[
        list[str] | None,
        typer.Option("--fact", metavar="TEXT", help="Never to contradict or bring up. Repeatable."),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="First erase the name and facts.")] = False,
) -> None:
    """Show, or add to, what the robot is told about a participant."""
    from robot_dialogue.study.people import tell

    who, called, known = tell(open_study(folder), participant, name, facts or [], clear)
    out.print(f"{who} is called {called}." if called else f"The robot has no name for {who}.")
    for fact in known:
        out.print(f"  {fact}")


def memory(
    folder: Folder,
    participant: Participant,
    delete: DeleteOption = None,
    clear: ClearOption = False,
) -> None:
    """List or delete what the robot remembers of a participant."""
    from robot_dialogue.study.consent import empty_the_log

    who = (study := open_study(folder)).taking_part(participant)["id"]
    with ExitStack() as stack:
        if delete or clear:
            stack.enter_context(study.alone_with(who))
            stack.callback(empty_the_log, study, who)
        show_or_erase(stack.enter_context(study.connection()), who, delete or [], clear)


def ask(
    folder: Folder,
    participant: Participant,
    text: Annotated[
        bool, typer.Option("--text", help="The operator enters the answers, here.")
    ] = False,
    when: Annotated[
        Literal["before", "after"] | None, typer.Option(help="Only those given then.")
    ] = None,
    conversation: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Enter or correct those of their Nth conversation."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
) -> None:
    """Give the questionnaires that are due, on a large-print page."""
    from robot_dialogue.settings.questionnaires import Item
    from robot_dialogue.study.written_danger import WrittenDanger

    who = (study := open_study(folder)).consenting(participant)["id"]
    with study.alone_with(who), ExitStack() as stack:
        forms, danger = _forms(study, who, when, conversation), None
        if any(item.type == "text" for form in forms for item in form.questionnaire.items):
            settings = study.latest_protocol()[1].settings(None, None)
            danger = WrittenDanger(settings, lambda news: notes.print(news, style="bold red"))
            stack.enter_context(closing(danger))

        def save(at: int, item: Item, answer: str) -> str | None:
            new = item.type == "text" and answer and answer != forms[at].answers.get(item.id)
            notice = danger.screen(forms[at], answer) if danger and new else None
            forms[at].answer(item, answer, "operator" if text else "participant")
            return notice

        if text:
            _at_the_keyboard(forms, save, again=bool(conversation))
        else:
            _on_a_page(forms, save, port)
    for form in forms:
        out.print(f"{form.title}: {'saved' if form.is_whole else 'part is still to do'}.")


def _forms(study: "Study", who: str, when: str | None, position: int | None) -> list["Form"]:
    from robot_dialogue.study.answers import due, forms_of

    if not study.latest_protocol()[1].questionnaires:
        raise UserError(
            "This study has no questionnaire. Name one in visit.questionnaires in its settings, "
            f"and run: {study.command('amend', '--reason', 'TEXT', '--config', 'FILE')}"
        )
    if not position:
        found = due(study, who, when)
        # The next visit may be days away, so what comes before it is not given with the last's.
        forms = [form for form in found if form.when == found[0].when]
    elif study.rows(
        "SELECT 1 FROM conversations WHERE participant = ? AND position = ? AND started_at",
        *(who, position),
    ):
        moments = [when] if when else ["before", "after"]
        forms = [form for each in moments for form in forms_of(study, who, position, each)]
    else:
        raise UserError(f"{who} has not had conversation {position}. See 'study status'.")
    if not forms:
        raise UserError(f"Nothing is due for {who}. For an earlier visit's, add --conversation N.")
    return forms


def _on_a_page(forms: Sequence["Form"], save: "Save", port: int) -> None:
    from robot_dialogue.console.questions import QuestionsPage

    with closing(QuestionsPage(port, [(f.questionnaire, f.answers) for f in forms], save)) as page:
        for form in forms:
            notes.print(f"{form.title}.", style="dim")
        notes.print(f"Questionnaire: {page.address}")
        page.finished.wait()


def _at_the_keyboard(forms: Sequence["Form"], save: "Save", again: bool) -> None:
    for at, form in enumerate(forms):
        out.print(f"{form.title}. Enter alone skips, or keeps an answer; - clears one.")
        given = form.answers
        for item in (each for each in form.questionnaire.items if again or each.id not in given):
            options = form.questionnaire.options_of(item)
            out.print(f"\n{item.text}", style="bold")
            for number, option in enumerate(options, 1):
                out.print(f"  {number}  {option}{'  (chosen)' * (given.get(item.id) == option)}")
            if not _enter(options, given.get(item.id), lambda answer: save(at, item, answer)):  # noqa: B023
                return


def _enter(options: Sequence[str], given: str | None, save: Callable[[str], str | None]) -> bool:
    """False once the input has ended. An option's own words outrank its number, as on 0 to 10."""
    names = {str(number): option for number, option in enumerate(options, 1)}
    if any(option.isdigit() and names.get(option) != option for option in options):
        out.print("  Type the answer itself, as in the second column.")
        names = {}
    names |= {option.casefold(): option for option in options} | {"-": ""}
    while line := sys.stdin.buffer.readline():
        typed = line.decode("utf-8-sig", errors="replace").strip()
        try:
            if typed or given is None:
                save(names.get(typed.casefold(), typed))
            return True
        except UserError as error:
            if not sys.stdin.isatty():  # The next line answers the next item.
                raise
            notes.print(str(error), style="red")
    return False
