"""Time passing, and play waiting."""

from bot.cards.parts.card import Tone

TOLD = {
    "rested": "The party rests for {number:turn}.",
    "time_passed": "Time passes: {number:turn}.",
    "paused": "⏸️ **Something is coming.** Play waits for the referee, who has `/referee inbox`.",
}
TONES: dict[Tone, str] = {"danger": "paused"}
