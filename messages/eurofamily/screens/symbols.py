"""The emoji that stand for the box's cards on a board."""

from engine.bank import Kind

SYMBOLS = {
    Kind.INCOME: "💶",
    Kind.CHANCE: "🍀",
    Kind.BUY: "🎁",
    Kind.PAY: "🧾",
    Kind.MISHAP: "⚡",
    Kind.PENALTY: "🟥",
    Kind.SKIP: "⏭",
    Kind.U_TURN: "🔄",
    Kind.JOKER: "🃏",
}
NO_GIFT = "▫"
GOAL = "🎯"
