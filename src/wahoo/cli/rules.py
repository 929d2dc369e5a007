def rules() -> None:
    raise NotImplementedError
