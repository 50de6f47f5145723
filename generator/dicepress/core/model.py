"""The base of everything that is read from a file."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Refuses unknown keys, and builds its validator only when first used, to keep start-up short."""

    model_config = ConfigDict(
        extra="forbid",
        defer_build=True,
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
    )
