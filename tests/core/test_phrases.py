import pytest

from dicepress.core.errors import UserError
from dicepress.core.phrases import Person, curled, fill, percent, plural, with_article

TEXT = "{They} {keeps|keep} {their} word, as a good {son|daughter|child} should. Ask {name}."


@pytest.mark.parametrize(
    ("pronouns", "expected"),
    [
        ("he/him", "He keeps his word, as a good son should. Ask Ada."),
        ("she/her", "She keeps her word, as a good daughter should. Ask Ada."),
        ("they/them", "They keep their word, as a good child should. Ask Ada."),
    ],
)
def test_words_agree_with_their_subject(pronouns, expected):
    assert fill(TEXT, Person.called("Dr Ada Quill", pronouns)) == expected


def test_slots_reach_other_people_and_parts_of_things():
    cook, knife = Person.called("Ann Lee", "she/her"), {"text": "oyster knife", "where": "the pantry"}
    text = "{A knife} lies in {knife.where}. {cook.They} {cook.owns|own} two {knife.plural}."
    assert (
        fill(text, cook=cook, knife=knife)
        == "An oyster knife lies in the pantry. She owns two oyster knives."
    )


def test_a_value_is_never_read_for_slots():
    assert fill("{{{x}}}", x="{y}") == "{{y}}"


def test_an_unknown_slot_names_the_nearest():
    with pytest.raises(UserError, match="Did you mean 'place'"):
        fill("{plaec}", place="Kew")


@pytest.mark.parametrize(
    "phrase", ["an hour", "a union", "an unknown", "a ewe", "an 8", "a one-eyed cat", "an Émigré"]
)
def test_articles_follow_the_sound(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


def test_plurals():
    nouns = ["footman", "shaman", "length of chain", "spy", "wolf", "torch", "die"]
    assert [*map(plural, nouns)] == [
        "footmen",
        "shamans",
        "lengths of chain",
        "spies",
        "wolves",
        "torches",
        "dice",
    ]


def test_quotes_curl_the_right_way():
    assert curled("\"It's 'odd', 'tis,\" said the cooks' boy") == "“It’s ‘odd’, ’tis,” said the cooks’ boy"


def test_percent_never_rounds_the_possible_away():
    assert [*map(percent, (0, 0.001, 0.5, 0.999, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]
