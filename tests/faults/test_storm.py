from pathlib import Path

import pytest

from tests.faults.storm import FAULTS, Storm

SABOTAGED = Path(__file__).with_name("sabotaged.py")


async def test_what_was_acknowledged_survives_once_and_in_one_order(tmp_path):
    storm = Storm(tmp_path, seed=1)
    assert await storm.run(FAULTS) == []
    assert storm.answered > 40 * len(storm.survivors)


@pytest.mark.parametrize(
    ("safeguard", "finding"), [("head", "forked log"), ("duplicate", "happened twice")]
)
async def test_the_audit_notices_a_missing_safeguard(tmp_path, safeguard, finding):
    # The damage takes a race, which the scheduler may deny to one short storm.
    for seed in range(1, 6):
        storm = Storm(tmp_path / str(seed), seed, program=(SABOTAGED, safeguard))
        findings = await storm.run(("lose_replies", "drop_clients"), patience=2)
        if any(each.startswith(finding) for each in findings):
            return
    pytest.fail(f"no {finding} among {findings[:5]}")
