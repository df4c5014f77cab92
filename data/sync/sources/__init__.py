"""The feeds of games, one module each."""

from data.sync.sources import above500, fivethirtyeight, nflverse, retrosheet, sportsdataverse, statsapi

# Of two sources that have a season equally well, the earlier is used.
SOURCES = {
    module.SOURCE.name: module.SOURCE
    for module in (retrosheet, statsapi, nflverse, fivethirtyeight, sportsdataverse, above500)
}
