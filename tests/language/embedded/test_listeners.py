import pytest

WARD = {
    "party": [{"name": "Ana"}, {"name": "Bram"}],
    "npcs": [
        {"name": "Corvin", "about": "The warden."},
        {"name": "Old Tom"},
        {"name": "Élodie"},
        {"name": "Seraphina"},
        {"name": "Hope"},
        {"name": "Mrs Quill", "about": "A nurse, run off her feet."},
        {"name": "Guard One"},
        {"name": "Guard Two"},
    ],
}


@pytest.fixture(scope="module")
def in_ward(reader):
    return reader(WARD)


@pytest.mark.parametrize(
    ("text", "listener"),
    [
        ("I flatter Tom", "Old Tom"),
        ("I threaten Elodie", "Élodie"),
        ("Sera, you look wonderful tonight", "Seraphina"),
        ("I bribe the nurse", "Mrs Quill"),
        ("I threaten the second guard", "Guard Two"),
        ("I lie to Corvin and tell him I paid her", "Corvin"),
        ("I tell Elodie that Corvin sent for us", "Élodie"),
        ("I flatter Hope", "Hope"),
    ],
)
def test_the_one_meant_is_found(in_ward, text, listener):
    reading = in_ward(text)
    assert (reading.listener, reading.answers["target"], reading.absent) == (listener, listener, "")


@pytest.mark.parametrize(
    "text",
    ["I hope you like broken legs", "Let us in or I'll tell Corvin", "Please, sir, let us by", "I threaten him"],
)
def test_words_that_address_nobody_by_name_leave_the_usual_listener(in_ward, text):
    reading = in_ward(text)
    assert (reading.listener, reading.candidates, reading.absent) == ("", (), "")


@pytest.mark.parametrize(
    ("text", "listeners"),
    [
        ("I ask the lad to show us the way", ["Pip"]),
        ("I bribe the girl", ["Wren"]),
        ("I flatter the kid", ["Pip", "Wren"]),
        ("I threaten the man", []),
    ],
)
def test_a_word_for_a_child_means_a_child_who_is_present(reader, text, listeners):
    npcs = {"Hobb": "A miller who lost his boy.", "Pip": "A barefoot boy.", "Wren": "A lass of ten."}
    reading = reader(WARD | {"npcs": [{"name": name, "about": about} for name, about in npcs.items()]})(text)
    assert ([reading.listener] if reading.listener else list(reading.candidates)) == listeners


@pytest.mark.parametrize(
    ("text", "listener"),
    [("I bribe the guy on the punt", "Wick"), ("I ask the one with the pipe to let us in", "Pike")],
)
def test_someone_is_picked_out_by_their_description(reader, text, listener):
    npcs = {"Hobb": "A miller.", "Wick": "Sits on a punt all day.", "Pike": "Grey, with a pipe."}
    scene = WARD | {"npcs": [{"name": name, "about": about} for name, about in npcs.items()]}
    assert reader(scene)(text).listener == listener


def test_words_that_fit_two_people_get_a_question(referee):
    assert referee(WARD)("I threaten the guard").doubt.candidates == ("Guard One", "Guard Two")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("I threaten the Steward", "Nobody here is “the Steward”."),
        ("I bribe the coachman", "Nobody here is “the coachman”."),
        ("I flatter Ragnar", "That cannot be tried on Ragnar."),
    ],
)
def test_someone_who_cannot_be_addressed_is_never_swapped_for_the_doorman(referee, text, problem):
    assert referee("gate")(text).doubt.question.startswith(problem)


def test_talk_has_a_listener_too(at_gate):
    assert at_gate("Ragnar, what do you think?").listener == "Ragnar"
