from random import Random

import pytest

from host.telegram.outbound.rate_limit import ChatRateLimit, Urgency


def spend_at_once(limit, urgencies, now=1000.0):
    """Make each call at the first moment allowed. Returns those moments."""
    moments = []
    for urgency in urgencies:
        now = max(now, limit.ready_at(urgency, now))
        limit.spend(urgency, now)
        limit = ChatRateLimit(limit.is_group, limit.pace, **limit.as_json())
        moments.append(now)
    return moments


def busiest(moments, seconds):
    return max(
        sum(start <= other < start + seconds - 1e-9 for other in moments) for start in moments
    )


@pytest.mark.parametrize("pace", [1, 20])
def test_a_group_gets_at_most_18_calls_in_any_minute(pace):
    urgencies = Random(1).choices(list(Urgency), weights=(12, 1, 1, 1), k=300)

    assert busiest(spend_at_once(ChatRateLimit(True, pace), urgencies), 60 / pace) == 18


@pytest.mark.parametrize("lesser", [Urgency.COSMETIC, Urgency.ANSWER, Urgency.REACTION])
def test_lesser_calls_leave_six_for_moves(lesser):
    moments = spend_at_once(ChatRateLimit(True, 1), [lesser] * 40 + [Urgency.MOVE] * 6)

    assert busiest(moments[:40], 60) <= 12
    assert moments[-1] - moments[39] <= 6


@pytest.mark.parametrize(("urgency", "most"), [(Urgency.ANSWER, 8), (Urgency.REACTION, 3)])
def test_a_flood_of_conversation_leaves_the_board_ten_calls_and_no_wait(urgency, most):
    moments = spend_at_once(ChatRateLimit(True, 1), [urgency] * 24 + [Urgency.MOVE] * 10)

    assert busiest(moments[:24], 60) == most
    assert moments[24] == moments[23]
    assert moments[-1] - moments[23] <= 10


def test_cosmetic_edits_are_prompt_in_a_quiet_group_and_merged_in_a_busy_one():
    moments = spend_at_once(ChatRateLimit(True, 1), [Urgency.COSMETIC] * 7)

    assert [moment - moments[0] for moment in moments] == [0, 0, 0, 3, 7, 12, 17]


def test_a_private_chat_gets_a_short_burst_then_one_call_a_second():
    moments = spend_at_once(ChatRateLimit(False, 1), [Urgency.MOVE] * 30)

    assert [moment - moments[0] for moment in moments] == [0, 0, *range(28)]
