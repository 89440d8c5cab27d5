"""The rules of playing with strangers: names, ratings, conduct, and who sits with whom."""
