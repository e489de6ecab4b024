from bot.discord.rate_limit import RateLimit


def test_a_use_comes_back_when_it_leaves_the_window():
    now = 0
    limit = RateLimit(2, 60, lambda: now)
    limit.spend("ann")
    now = 20
    assert limit.wait("ann") == 0
    limit.spend("ann")
    assert (limit.wait("ann"), limit.wait("bo")) == (40, 0)
    now = 60
    assert limit.wait("ann") == 0


def test_those_who_have_gone_quiet_take_no_memory():
    now = 0
    limit = RateLimit(2, 60, lambda: now)
    for user in range(100):
        limit.spend(user)
    now = 61
    limit.spend("ann")
    assert len(limit) == 1
