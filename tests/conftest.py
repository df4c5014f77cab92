from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """Real upstream files, which can't ship with the project."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the folder of real upstream files is absent")
    return folder
