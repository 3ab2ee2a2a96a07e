"""Whoever must act on a message is notified of it, and nobody else is."""

import re

from tests.game.referee.test_alerts import noisy_kick


def notified(server):
    """The users that each message so far has notified, for those that notified any."""
    found = []
    for request in server.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        if named := re.findall(r"<@(\d+)>", body.get("content") or ""):
            allowed = body["allowed_mentions"]
            assert not allowed["parse"] and list(map(str, allowed["users"])) == named
            found.append(set(map(int, named)))
    return found


async def test_a_new_referee_is_notified_once_wherever_they_were_named(server):
    await server.start()
    await server.ref("game referee add", user=server.bob)
    await server.ref("game referee remove", user=server.bob)
    await server.ref.at(server.thread(server.table, "side"))("game referee add", user=server.bob)
    await server.ref.in_dm("game referee add", user=server.ann.member.user)
    assert notified(server) == [{server.bob.id}, {server.bob.id}, {server.ann.id}]


async def test_an_alerts_channel_notifies_the_referees_and_keeps_the_secret_in_the_card(server):
    await server.start({"strength": 99})
    den = server.private_channel("den")
    await server.ref("game settings", alerts_channel=den)
    await noisy_kick(server)
    assert notified(server) == [{server.ref.id}]
    assert server.posts(den)[0].message.content == f"<@{server.ref.id}>, an alert for you."


async def test_a_pause_notifies_the_referee_and_a_secret_encounter_does_not(server):
    await server.start({"strength": 99}, {"constitution": 18})
    await noisy_kick(server)
    assert notified(server) == []
    await server.ref("game settings", on_encounter="pause")
    assert "play waits for you" in (await noisy_kick(server)).message.content
    await server.ann("door look")
    assert notified(server) == [{server.ref.id}]


async def test_an_answer_notifies_whoever_asked(server):
    await server.start({"state": "locked"})
    await server.bob("character add", name="Dagna")
    await server.ann("door unlock", how=f"<@{server.ref.id}> @everyone")
    await server.restart()
    await server.ref("referee answer", works=False)
    await server.bob("door unlock", how="a key")
    await server.ref("referee edit", door="Oak", state="closed")
    assert notified(server) == [{server.ann.id}, {server.bob.id}]


async def test_a_forgotten_user_is_not_notified_by_a_post_that_was_waiting(server):
    await server.start({"state": "locked"})
    await server.ann("door unlock", how="a key")
    path = f"/channels/{server.table.id}/messages"
    server.env.inject_error("POST", path, status=503, times=None)
    await server.ref("referee answer", works=False)
    await server.ann("forget-me", confirm=True)
    server.mend()
    await server.env.advance_time(29)
    answer = server.posts()[-1]
    assert "does not work" in answer and str(server.ann.id) not in answer.message.content
