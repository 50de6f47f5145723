"""Makes an investigator, concept first: all else is drawn from what the concept lists."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.errors import UserError
from dicepress.core.phrases import Person, fill, signed
from dicepress.packs.content import Content
from dicepress.packs.rows import Table
from dicepress.story.job import Job
from dicepress.story.names import draw_person
from dicepress.systems.wyrd.investigator import GEAR_COUNT, RANKS, TRAIT_COUNT, Edge, Investigator
from dicepress.systems.wyrd.schema.pregens import CONCEPTS, GEAR, ROLES, SKILLS, TRAITS, Concept, Skill, Trait

CORE_SKILLS = 5  # a concept's traits and gear rest on its first five skills; the sixth varies


def make_investigator(job: Job, draw: Draw, earlier: list[Investigator]) -> Investigator:
    content, together = job.content, job.kind != "character"
    pinned_edges = [*draw.wanted("traits", content[TRAITS]), *draw.wanted("gear", content[GEAR])]
    pinned_ranks = _pinned_ranks(draw, content)
    concept = _concept(draw, content, pinned_edges, pinned_ranks, together)
    role = content.row(ROLES, concept.role)
    tags = {role.id, concept.id, *role.tags, *concept.tags}
    who = draw_person(job, draw, gender=concept.gender)
    story = draw.pick("backstory", concept.stories, tags=tags)
    needed = content.rows(SKILLS, [edge.skill for edge in pinned_edges if edge.skill])
    skills = _skills(draw, content, concept, pinned_ranks, needed, together)
    return Investigator(
        name=who.full_name,
        pronouns=who.pronouns,
        role=role.name,
        concept=concept.name,
        tagline=fill(concept.text, who),
        icon=concept.icon or role.icon,
        appearance=fill(draw.pick("appearance", concept.appearances, tags=tags).text, who),
        personality=fill(story.personality, who),
        backstory=fill(story.backstory, who),
        skills=skills,
        traits=_edges(draw, content, TRAITS, concept.traits, TRAIT_COUNT, skills, tags, who),
        gear=_edges(draw, content, GEAR, concept.gear, GEAR_COUNT, skills, tags, who),
    )


def _pinned_ranks(draw: Draw, content: Content) -> dict[str, int]:
    """`expert=Fight`, `skills=Fight,Shoot` (best first) and `skills.fight=2` all pin ranks."""
    ranks = dict(zip((skill.id for skill in draw.wanted("skills", content[SKILLS])), RANKS, strict=False))
    ranks |= {skill.id: RANKS[0] for skill in draw.wanted("expert", content[SKILLS])}
    for skill in content[SKILLS]:
        if draw.pinned(f"skills.{skill.id}") is not None:
            ranks[skill.id] = draw.number(f"skills.{skill.id}", 0, RANKS[0])
    for rank in range(1, RANKS[0] + 1):
        if list(ranks.values()).count(rank) > RANKS.count(rank):
            raise UserError(
                f"Cannot set that many skills to +{rank}: the ranks are {', '.join(map(signed, RANKS))}."
            )
    return ranks


def _concept(
    draw: Draw, content: Content, edges: list[Trait], ranks: dict[str, int], together: bool
) -> Concept:
    """One that suits what is pinned and, in a party, can be Expert at something that nobody else is."""
    pinned, roles = draw.wanted("concept", content[CONCEPTS]), draw.wanted("role", content[ROLES])
    concepts = [
        concept
        for concept in pinned or draw.allowed(content[CONCEPTS], ())
        if (role := content.get(ROLES, concept.role)) and (role in roles or not roles)
    ]
    if pinned and roles and not concepts:
        raise UserError(
            f"Cannot set the role {roles[0].name}: the concept {pinned[0].name} is of another role."
        )
    for skill in content.rows(SKILLS, filter(ranks.get, ranks)):
        reach = 2 if ranks[skill.id] == RANKS[0] else CORE_SKILLS
        concepts = [
            concept for concept in concepts if skill in _fitting(content, concept)[:reach]
        ] or concepts

    def suits(concept: Concept) -> float:
        """A weight and not a filter, so that swapping a trait leaves a character who they were."""
        fitting = _fitting(content, concept)[:CORE_SKILLS] if edges else []
        listed = sum(edge.id in concept.traits + concept.gear for edge in edges)
        return 100.0 ** (listed + sum(content.get(SKILLS, edge.skill or "") in fitting for edge in edges))

    by_role: dict[str, list[Concept]] = {}
    for concept in concepts:
        by_role.setdefault(content.row(ROLES, concept.role).id, []).append(concept)
    role = draw.pick(
        "role",
        content.rows(ROLES, by_role),
        pool=content[ROLES],
        weight=lambda role: max(map(suits, by_role[role.id])),
    )
    concepts = by_role.get(role.id, [])
    if together:
        concepts = [
            c for c in concepts if draw.any_free("expert", content.rows(SKILLS, c.expert))
        ] or concepts
    return draw.pick("concept", concepts, pool=content[CONCEPTS], weight=suits)


def _fitting(content: Content, concept: Concept) -> list[Skill]:
    return list({row.id: row for row in content.rows(SKILLS, [*concept.expert, *concept.skills])}.values())


def _skills(
    draw: Draw,
    content: Content,
    concept: Concept,
    pinned: dict[str, int],
    needed: list[Skill],
    together: bool,
) -> dict[str, int]:
    ranks = dict(pinned)

    def unranked(skills: list[Skill]) -> list[Skill]:
        return list({skill.id: skill for skill in skills if skill.id not in ranks}.values())

    fitting = _fitting(content, concept)
    if best := [content.row(SKILLS, skill) for skill, rank in ranks.items() if rank == RANKS[0]]:
        draw.reserve("expert", [skill.key for skill in best])
    else:
        experts = unranked(content.rows(SKILLS, concept.expert)) or unranked([*fitting, *content[SKILLS]])
        ranks[draw.pick("expert", experts, hold=together).id] = RANKS[0]

    open_ranks = list(RANKS)
    for rank in filter(None, ranks.values()):
        open_ranks.remove(rank)
    core = unranked(fitting[:CORE_SKILLS])
    chosen = unranked([*(skill for skill in core if skill in needed), *needed, *core])[: len(open_ranks)]
    chosen.sort(key=lambda skill: core.index(skill) if skill in core else len(core))
    for field, rest in (("skills.sixth", fitting), ("skills.other", content[SKILLS])):
        left = [skill for skill in unranked(rest) if skill not in chosen]
        chosen += draw.deal(field, left, len(open_ranks) - len(chosen), hold=False)
    if len(chosen) < len(open_ranks):
        raise DeadEndError(
            f"A character needs {len(RANKS)} skills, and too few are left. Check --set and the packs."
        )

    fit = {skill.id: 0.4**place for place, skill in enumerate(chosen)}
    skilled = draw.deal(
        "skills.skilled", chosen, open_ranks.count(2), hold=False, weight=lambda skill: fit[skill.id]
    )
    ranks |= {skill.id: 2 if skill in skilled else 1 for skill in chosen}
    return {
        content.row(SKILLS, skill).name: rank
        for skill, rank in sorted(ranks.items(), key=lambda p: -p[1])
        if rank
    }


def _edges(
    draw: Draw,
    content: Content,
    table: Table[Any],
    listed: list[str],
    count: int,
    skills: Collection[str],
    tags: set[str],
    who: Person,
) -> list[Edge]:
    def skill_of(row: Trait) -> str | None:
        return skill.name if row.skill and (skill := content.get(SKILLS, row.skill)) else row.skill

    def usable(rows: Sequence[Trait]) -> list[Trait]:
        return [row for row in draw.allowed(rows, tags) if skill_of(row) in (None, *skills)]

    rows = usable([*content.rows(table, listed), *_unlisted(content, table.name)])
    if len(rows) < count:
        rows = usable(content[table])
    dealt = draw.deal(table.name, rows, count, tags=tags, pool=content[table])
    if len(dealt) < count:
        raise DeadEndError(
            f"Too few rows of {table.name} suit this character’s skills. Check --without and the packs."
        )
    return [
        Edge(name=row.name, kind=row.kind, skill=skill_of(row), text=fill(row.text, who)) for row in dealt
    ]


@lru_cache(maxsize=16)
def _unlisted(content: Content, name: str) -> list[Trait]:
    table: Table[Any] = TRAITS if name == TRAITS.name else GEAR
    listed = {row.id for concept in content[CONCEPTS] for row in content.rows(table, getattr(concept, name))}
    return [row for row in content[table] if row.id not in listed]
