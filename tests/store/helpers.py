def told(store):
    return [str(notice) for notice in store.notices()]


def plant(home, name, data):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_bytes(data)
