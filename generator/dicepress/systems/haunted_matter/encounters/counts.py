"""The number for every X that the fight tables leave open. All are house rules, scaled to the party."""

from dicepress.systems.haunted_matter.encounters.items import Count

COPIES_AT_START = 2
COPY_HP = 6


def counts_for(fight_type: str, modifier: str, players: int) -> list[Count]:
    """A point race takes about three rounds, and the track that loses it rather longer."""
    short, long = max(4, 2 * players), max(6, 3 * players)
    phase = max(2, players // 2)
    reserves = ("reserves", "Reserves", max(2, players))
    recharge = ("recharge", "Special attack" if fight_type == "boss-fight" else "Recharge", short)
    by_type = {
        "defense": [("rounds", "Rounds", 5), ("threat", "Hits taken", long + players)],
        "escape": [("progress", "Escape points", long), ("rounds", "Rounds", 6)],
        "domination": [reserves],
        "time-pressure": [
            *(("progress", f"Target {number}", max(2, players)) for number in (1, 2, 3)),
            ("threat", "Time", long),
        ],
        "destruction": [("progress", "Hits", short + 2)],
        "boss-fight": [
            ("phase", "First phase", phase),
            ("phase", "Second phase", phase),
            recharge,
        ],
        "hunt": [("progress", "Tracking", short), ("threat", "Getaway", short)],
        "combat-in-motion": [("progress", "Full successes", max(4, players + 2))],
        "chaos-in-a-crowd": [("threat", "Bystanders", long)],
        "illusion-combat": [("copies", "More copies", 3)],
        "severing-power": [("progress", "Severing points", players + 2), ("links", "Weak links", 3)],
    }
    by_modifier = {"reinforcements": [reserves], "special": [recharge]}
    if fight_type not in ("escape", "defense"):
        by_modifier["waves"] = [("exit", "Way out", short)]
    found = by_type.get(fight_type, [])
    found += [each for each in by_modifier.get(modifier, []) if each not in found]
    return [Count(kind=kind, label=label, boxes=boxes) for kind, label, boxes in found]
