from tests.store.conftest import disk, home, store, window  # noqa: F401
