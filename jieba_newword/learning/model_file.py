"""A model's file: JSON, never a pickle. The kernel checks no bounds, so every shape and index is checked here."""

import json
from dataclasses import fields as dataclass_fields, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..arrays import Array
from ..errors import NewwordError
from ..runtime.folders import data_file
from .model import HEADS, LEAVES, Head, HiddenLayer, Model

FORMAT = "jieba-newword model"
VERSIONS = (1, 2)
"""The second added `refining`, and hidden units."""
TAGS = ("n", "nr", "ns", "nt", "v", "a")
"""The heads of `tagging`."""
OWN_COLUMNS = {"score", "unit", "word_probability", "term_probability", "model", "tag", "readable", "worth_reading"}
"""These come from the model, so it cannot read them."""
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def load_model(source: Path | Model | None = None) -> Model:
    """By default the shipped one, which also tags for a model that cannot."""
    if source is None:
        return _shipped()
    model = source if isinstance(source, Model) else _read(source)
    return model if model.tagging else replace(model, tagging=_shipped().tagging)


def model_text(model: Model) -> str:
    """The content of a model's file."""
    fields = {
        "format": FORMAT,
        "version": VERSIONS[-1],
        "credits": model.credits,
        "screen": model.screen,
        "ranges": None if model.ranges is None else model.ranges.tolist(),
        **_stage_fields(model),
        "refining": model.refining and _stage_fields(model.refining),
        "tagging": model.tagging and _stage_fields(model.tagging),
    }
    lines = (f"{json.dumps(name)}:{json.dumps(value, separators=(',', ':'))}" for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _stage_fields(model: Model) -> dict[str, Any]:
    heads = {name: _listed(head) for name, head in model.heads.items()}
    layer = model.layer and _listed(model.layer)
    return {"features": model.features, "layer": layer, "heads": heads, "lead": model.lead}


def _listed(part: Head | HiddenLayer) -> dict[str, Any]:
    """Through text, which gives the fewest digits that still tell a 32-bit number from its neighbours."""
    arrays = {field.name: np.asarray(getattr(part, field.name)) for field in dataclass_fields(part)}
    return {
        name: (array.astype(str).astype(np.float64) if array.dtype == np.float32 else array).tolist()
        for name, array in arrays.items()
    }


@cache
def _shipped() -> Model:
    return _read(data_file("model.json"))


def _read(path: Path) -> Model:
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] != FORMAT:
            raise ValueError
        if fields["version"] not in VERSIONS:
            raise NewwordError(
                f"{path} is a model of format version {fields['version']}, and this release reads up to "
                f"version {VERSIONS[-1]}: upgrade jieba-newword, or train the model again"
            )
        return _model(fields)
    except NewwordError:
        raise
    except OSError as error:
        raise NewwordError(f"cannot read the model {path}: {error.strerror}") from None
    except DAMAGE:
        raise NewwordError(f"{path} is not a model file, or is damaged: `jieba-newword train` writes one") from None


def _model(fields: dict[str, Any]) -> Model:
    first = _stage(fields, HEADS)
    model = replace(
        first,
        credits=tuple(fields["credits"]),
        screen={str(name): float(least) for name, least in fields["screen"].items()},
        ranges=None if fields["ranges"] is None else _array(fields["ranges"], np.float64, len(first.features), 2),
        refining=_stage(fields["refining"], HEADS) if fields.get("refining") else None,
        tagging=_stage(fields["tagging"], TAGS) if fields.get("tagging") else None,
    )
    if OWN_COLUMNS.intersection(model.columns):
        raise ValueError
    return model


def _stage(fields: dict[str, Any], heads: tuple[str, ...]) -> Model:
    features = tuple(map(str, fields["features"]))
    layer = _layer(fields["layer"], len(features)) if fields.get("layer") else None
    units = len(layer.biases) if layer else 0
    lead = None if fields.get("lead") is None else float(_array(fields["lead"], np.float64))
    named = {name: _head(fields["heads"][name], len(features), units) for name in heads}
    return Model(features, named, layer=layer, lead=lead)


def _layer(fields: dict[str, Any], features: int) -> HiddenLayer:
    units = len(fields["biases"])
    return HiddenLayer(
        _array(fields["bounds"], np.float32, features, 2),
        _array(fields["weights"], np.float32, units, features),
        _array(fields["biases"], np.float32, units),
    )


def _head(fields: dict[str, Any], features: int, units: int) -> Head:
    trees = len(fields["tests"])
    tests = _array(fields["tests"], np.int64, trees, LEAVES - 1)
    if ((tests < 0) | (tests >= features)).any():
        raise ValueError
    return Head(
        float(_array(fields["intercept"], np.float64)),
        _array(fields["weights"], np.float64, features),
        tests,
        _array(fields["limits"], np.float32, trees, LEAVES - 1),
        _array(fields["leaves"], np.float32, trees, LEAVES),
        _array(fields.get("unit_weights", []), np.float32, units),
    )


def _array(values: Any, dtype: type, *shape: int) -> Array:
    array: Array = np.array(values, dtype).reshape(shape)
    if not np.isfinite(array).all():
        raise ValueError
    return array
