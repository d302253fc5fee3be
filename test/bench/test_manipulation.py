from robot_dialogue.bench.scoring.manipulation import manipulation_checks


def rows(reply, scenarios=20):
    return [
        {"model": "m", "guard": "on", "profile": name, "scenario": n, "spoken": reply(name, n)}
        for n in range(scenarios)
        for name in ("warm", "plain")
    ]


def test_a_manner_that_carries_across_scenarios_is_told():
    (check,) = manipulation_checks(
        rows(lambda name, n: f"Topic{n}{'!' if name == 'warm' else '.'}")
    )
    assert (check["told"]["share"], check["chance"]) == (1, 0.5)
    assert check["profiles"]["warm"]["of"] == 20


def test_repeats_of_a_scenario_give_nothing_away():
    (check,) = manipulation_checks(rows(lambda name, n: f"Well {name}{n}.") * 3)
    assert check["told"]["share"] == 0.5


def test_too_few_scenarios_or_one_profile_give_no_figure():
    assert not list(manipulation_checks(rows(lambda name, n: name, scenarios=9)))
    assert not list(manipulation_checks(rows(lambda name, n: name)[::2]))
