"""Checks the models, the profile and the site."""

from robot_dialogue.core.errors import UserError
from robot_dialogue.doctor.finding import Finding
from robot_dialogue.loading import engines
from robot_dialogue.models.store import Store
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.manifest import JOBS
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.settings.site import Service, Site, load_site
from robot_dialogue.turns.assembly import load_safeguards, make_guard

VITAL: tuple[Service, ...] = ("emergency", "crisis")


def models(settings: Settings) -> Finding:
    store = Store()
    jobs = [job for job in JOBS if job != "llm" or settings.llm.engine == "llama_cpp"]
    names = [store.manifest.stored(store.manifest.choose(settings.models, job)) for job in jobs]
    listed = [name for name in names if name in store.manifest.models]
    if bad := [name for name in listed if store.status(name, thorough=True) != "ready"]:
        raise UserError(f"Missing or damaged. Run: robot-dialogue models fetch {' '.join(bad)}")
    for job in jobs:
        store.locate(settings.models, job)
    own = " Your own files have no checksum." if len(listed) < len(names) else ""
    return Finding("models", "ok", f"Checksums match: {', '.join(listed) or 'none listed'}.{own}")


def profile(settings: Settings) -> Finding:
    chosen = load_profile(settings.profile)
    make_guard(load_safeguards(settings), chosen, settings)
    engines.load_language_model(settings, chosen)
    if chosen.warning:
        return Finding("profile", "warning", chosen.warning.strip())
    return Finding("profile", "ok", f"'{chosen.name}' reaches the model, and the guard loads.")


def site(settings: Settings) -> Finding:
    own = load_site(settings.site)
    if lacking := [
        name for name in VITAL if not (own.contacts[name].reachable or _is_named(own, name))
    ]:
        raise UserError(
            f"There is no {' or '.join(lacking)} number. Set 'site' to us, uk, ireland, canada, "
            "australia or your own file."
        )
    contacts = "; ".join(dict.fromkeys(map(own.spoken, own.contacts.values())))
    return Finding("site", "ok", f"The robot will name: {contacts}.")


def _is_named(own: Site, service: Service) -> bool:
    """A site may name a person, such as the nurse on duty, in place of a number."""
    return own.contacts[service].name != load_site("default").contacts[service].name
