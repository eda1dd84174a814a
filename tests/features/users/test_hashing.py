from gridhall.features.users.hashing import hashed, matches


def test_a_password_matches_its_salted_hash_in_whatever_width_it_is_typed():
    stored = hashed("password 1")
    assert stored.startswith("$argon2id$v=19$m=19456,t=2,p=1$")
    assert stored != hashed("password 1")
    assert matches(stored, "ｐａｓｓｗｏｒｄ　１")
    assert not matches(stored, "Password 1")


def test_nothing_matches_where_there_is_no_hash():
    assert not matches("", "")
