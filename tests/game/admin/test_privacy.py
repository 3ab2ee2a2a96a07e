from functools import partial

from bot.game.admin import privacy

DAY = 24 * 60 * 60


def on_disk(server):
    return b"".join(each.read_bytes() for each in server.path.parent.glob("test.db*"))


async def test_forget_me_leaves_no_trace_in_any_game_or_in_the_file(server):
    await server.start({"strength": 99, "state": "locked"})
    ann, ref = server.ann, server.ref
    server.break_dms(ref)
    await server.bob("character add", name="Bors")
    await server.bob("door kick", helpers="Brunhild")
    await ann("character edit", name='Hild "the Bold"')
    await ann("door unlock", how="a key")
    await ann("roll", dice="d6", visibility="referee")
    await ann("door listen")
    await ref("referee undo")
    await ref("game referee add", user=ann)
    await ann.in_dm("game start")
    await ann.in_dm("character add", name="Solveig")

    asked = await ann("forget-me")
    assert asked.private and b"Brunhild" in on_disk(server)
    assert "forgotten" in await ann.press(asked, "Forget me")
    for trace in (b"Brunhild", b"the Bold", b"Solveig", str(ann.id).encode(), ann.id.to_bytes(8)):
        assert trace not in on_disk(server)
    assert "Bors and Someone kick" in await server.bob("log", count=20)
    assert "Someone tries" in await ref("referee inbox")
    await ref("referee undo")
    await ref("referee undo")
    party = await server.bob("party show")
    assert "Bors" in party and "hild" not in party.text.lower()


async def test_a_figure_handed_on_stays_with_its_new_player(server):
    await server.start()
    await server.ann("character edit", owner=server.bob)
    await server.ann("forget-me", confirm=True)
    await server.ref("referee undo")
    assert "Brunhild tries" in await server.bob("door open")


async def test_a_game_goes_with_its_channel_or_thread(server):
    one, two = server.thread(server.table, "one"), server.thread(server.other, "two")
    for channel in (server.table, server.other, one, two):
        await server.ref.at(channel)("game start")
    for gone, left in [(two, 3), (server.table, 1)]:
        server.env.backend.delete_channel(gone.id)
        await server.env.settle()
        assert len(server.sql("SELECT * FROM games")) == left
    assert server.sql("SELECT channel_id FROM games") == [(server.other.id,)]


async def test_a_game_goes_30_days_after_the_bot_leaves_and_not_for_an_outage(server):
    await server.start()
    await server.ann.in_dm("game start")
    here, outage, gone = {server.guild.id: {server.table.id}}, {server.guild.id: None}, {}

    async def games_after(channels, day):
        await server.bot.desk.warden.store.write(partial(privacy.sweep, channels, day * DAY))
        return len(server.sql("SELECT * FROM games"))

    for channels, day in [
        (outage, 1),
        (outage, 99),
        (gone, 100),
        (here, 140),
        (gone, 141),
        (gone, 170),
    ]:
        assert await games_after(channels, day) == 2
    assert await games_after(gone, 171) == 1


async def test_the_bot_tells_an_outage_from_being_removed(server):
    await server.start()
    for unavailable, marked in [(True, False), (False, True)]:
        server.env.backend.emit(
            "GUILD_DELETE", {"id": str(server.guild.id), "unavailable": unavailable}
        )
        await server.env.settle()
        await server.env.advance_time(6 * 60 * 60 if unavailable else 0)
        assert server.sql("SELECT missing_since IS NOT NULL FROM games") == [(marked,)]
