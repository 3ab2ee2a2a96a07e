from bot.game.core import codec


async def test_undo_restores_all_that_a_bout_changed_and_retracts_its_alert(server):
    await server.start(figure={"strength": 12, "constitution": 3})
    before = server.state()
    server.dice.next(run=[2, 1, 1], injury=[20, 20, 1], wandering=1)
    assert "takes 2 damage" in await server.ann("door run", times=3)
    await server.ann.refused("Only this game's referee", "referee undo")
    assert "1 alert retracted" in await server.ref("referee undo")
    assert server.state() == before
    told = server.posts()[-1]
    assert "takes back: Run · Oak" in told and "alert" not in told
    alert, retraction = server.ref.alerts()
    assert "Retracted" in retraction
    assert "taken back" in await server.ref.press(alert, "Announce")
    assert "~~Turn 1 · Run · Oak~~ undone" in await server.ann("log")


async def test_undoing_a_secret_act_tells_the_table_nothing(server):
    await server.start()
    before, posts, log = server.state(), len(server.posts()), (await server.ann("log")).text
    await server.ref("game settings", wander_chance=5)
    await server.ref("referee add", name="Panel", secret=True)
    assert "Added · Panel" in await server.ref("referee undo")
    await server.ref("referee undo")
    assert (server.state(), len(server.posts())) == (before, posts)
    assert (await server.ann("log")).text == log


async def test_undo_passes_over_looks_and_rolls(server):
    await server.start({"strength": 99})
    await server.ann("door kick")
    await server.ann("door look")
    await server.ann("roll", dice="d6")
    assert "Kick · Oak" in await server.ref("referee undo")


async def test_undoing_an_answer_asks_the_question_again(server):
    await server.start({"state": "locked"})
    await server.ann("door unlock", how="a key")
    await server.ref("referee answer", works=True)
    await server.ref("referee undo")
    assert "will not open" in await server.ann("door open")
    await server.ref.press(server.ref.alerts()[0], "No")
    assert "does not work" in server.posts()[-1]


async def test_undo_goes_100_deep_and_the_log_is_kept(server):
    await server.start()
    for _ in range(130):
        await server.ann("door open")
    ((kept,),) = server.sql("SELECT count(*) FROM undo")
    assert 100 <= kept <= 120
    for _ in range(kept):
        await server.ref("referee undo")
    assert codec.game(server.sql("SELECT state FROM games")[0][0]).clock == 130 - kept
    await server.ref.refused("nothing left", "referee undo")
    assert (await server.ann("log", count=999)).files[0][1].count(b"will not open") == 130
