"""Deals that are rare enough for a run of seeds to miss them."""

from game.battleship.charts import new_game


def test_a_hard_chart_may_have_as_few_as_four_pings():
    pings = [(*cell, distance) for cell, distance in new_game("hard", "45").chart.pings]
    assert pings == [(2, 0, 3), (6, 0, 2), (0, 4, 5), (5, 4, 1)]


def test_an_easy_chart_may_have_no_count_at_all():
    chart = new_game("easy", "9881").chart
    assert (len(chart.pings), len(chart.clues)) == (6, 6)
