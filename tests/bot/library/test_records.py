from bot.library.records import CardDetails, Standing


def test_every_layout_that_scryfall_sends_is_read(real_files):
    samples = sorted((real_files / "scryfall-samples").glob("*--*.json"))
    assert len(samples) > 20
    for sample in samples:
        details = CardDetails.model_validate_json(sample.read_bytes())
        assert all(face.name and face.type_line for face in details.card.faces), sample.name
        assert details.identity != details.name, sample.name
        assert (details.standing == Standing.NOT_A_CARD) == any(kind in details.layout for kind in ("token", "art"))


def test_a_face_whose_text_is_missing_is_not_blank():
    faces = [{"name": "Ox", "type_line": "Creature", "oracle_text": ""}, {"name": "Moo", "type_line": "Instant"}]
    card = CardDetails(name="Ox // Moo", card_faces=faces).card
    assert [face.text for face in card.faces] == ["", None]
