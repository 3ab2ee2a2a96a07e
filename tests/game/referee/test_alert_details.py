"""An alert, and what follows from it, says which door, where and when."""


async def test_a_noise_alert_names_the_door_and_a_late_announcement_its_own_time(server):
    await server.start({"strength": 99, "area": "Hall"})
    await server.ref("referee scene", area="Hall")
    server.dice.next(wandering=1)
    await server.ann("door kick")
    (alert,) = server.ref.alerts()
    assert "drawn by noise at Oak" in alert
    await server.ref("referee scene", area="Crypt")
    await server.ref("referee time", turns=5)
    await server.ref.press(alert, "Announce")
    assert server.posts()[-1].embed.footer.text == "Turn 1 · Hall"


async def test_a_question_shows_the_doors_secrets_and_its_answer_names_the_attempt(server):
    door = {"state": "locked", "magic": "wizard-lock", "trap": "Darts", "note": "Bone key"}
    await server.start(door | {"area": "Hall"})
    await server.ref("referee scene", area="Hall")
    await server.ann("door unlock", how="a hairpin")
    (question,) = server.ref.alerts()
    assert all(each in question for each in ("wizard-lock", "Trap: Darts", "Note: Bone key"))
    await server.ref("referee scene", area="Crypt")
    await server.ref.press(question, "No")
    answer = server.posts()[-1]
    assert "Brunhild tried: “a hairpin”" in answer and answer.buttons == []
    assert not any(each in answer for each in ("wizard", "Darts", "Bone"))


async def test_a_slip_in_a_scenes_name_asks_first(server):
    await server.start({"area": "Guardroom"})
    before = server.contents()
    asked = await server.ref("referee scene", area="Gaurdroom")
    assert asked.private and "Did you mean Guardroom?" in asked and server.contents() == before
    await server.ref.press(asked, "Guardroom")
    assert server.posts()[-1].embed.title == "Scene · Guardroom"
    await server.ref("referee scene", area="Guardroom 2", confirm=True)
    assert server.posts()[-1].embed.title == "Scene · Guardroom 2"


async def test_odds_for_a_spent_figure_are_those_after_a_rest_with_no_long_fraction(server):
    await server.start({"strength": 99}, {"strength": 9})
    await server.ann("door kick", times=8)
    odds = await server.ann("odds", move="kick", times=8)
    assert "after a rest" in odds and "7.4%" in odds and "exactly" not in odds


async def test_a_door_under_a_spell_gets_no_strength_warning(server):
    await server.start()
    assert "⚠️" not in await server.ref("referee add", name="A", strength=99, magic="wizard-lock")
