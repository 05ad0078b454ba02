from common import charts


def test_a_trend_spans_its_ticks_and_its_line_follows_the_average():
    chart = charts.trend([("a", 0), ("b", 100), ("c", 100)], (0, 50, 100), average_of=2)
    assert [(dot.x, dot.y) for dot in chart.dots] == [
        ("0.00%", charts.BASE),
        ("50.00%", charts.TOP),
        ("100.00%", charts.TOP),
    ]
    assert [to.value for _, to in chart.segments] == [50, 100]


def test_a_trend_picks_round_ticks_that_cover_its_values():
    def ticks(*values):
        return [tick for tick, _ in charts.trend([("", value) for value in values]).gridlines]

    assert ticks(1432, 1610) == [1400, 1450, 1500, 1550, 1600, 1650]
    assert ticks(1500) == [1500, 1501]
