"""Kinds of plain question, each beside a near one that must not get the same answer."""

import pytest


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("best team in the western conference 2019", "2018-19 NBA West"),
        ("west division standings 2019", "2019 MLB West"),
        ("best team in the W 2024", "2024 WNBA"),
        ("most wins in an nba season", "Warriors (73-9)"),
        ("arsenal worst finish in the prem", "1994-95 Arsenal (13-12-17), with a finish of 12th"),
        ("most improved team nfl 2023", "Houston Texans (10-7), with +6 wins"),
        ("who had the most draws in 1979", "Norwich City (7-23-12)"),
        ("how many losing seasons did the yankees have from 1995 to 2020", "there is no season"),
        ("has any team won the world series with a negative run differential", "1987 Minnesota Twins"),
        ("who should have won the premier league in 2016", "First by expected points: Tottenham"),
        ("golden knights first season", "2017-18 Vegas Golden Knights"),
        ("how lucky were the raptors when they won it", "2018-19 Toronto Raptors"),
        ("how lucky were the invincibles", "2003-04 Arsenal"),
        ("did the twins deserve to win the world series in 1987", "By expected W% they were"),
    ],
)
def test_it_is_answered(fan, question, words):
    assert words in fan.text(f"xwin {question}")


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("yankees best finish", "only where the table settles the season"),
        ("who improved the most from 2022 nba", "Name the later one"),
        ("most points against the bears 2023", "I can't answer"),
        ("chiefs title season", "Which season"),
        ("packers first season", "Which season"),
        ("preston invincibles", "invincibles"),
        ("unluckiest manager in mlb", "own fantasy league"),
        ("toughest schedule nfl", "by schedule"),
        ("standings nfl by draws", "I can't answer"),
    ],
)
def test_it_is_not_guessed_at(fan, question, words):
    assert words in fan.refusal(f"xwin {question}")
