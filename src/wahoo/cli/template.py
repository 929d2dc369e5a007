def template() -> None:
    raise NotImplementedError
