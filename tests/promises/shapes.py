"""Checks a value against a frozen shape, which it may have outgrown but not left.

A shape is the name of a type, or several joined by "or"; a list of one shape, for a list that is not empty; or a
mapping of shapes.
"""

TYPES = {
    "text": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (type(None),),
    "list": (list,),
    "mapping": (dict,),
}


def breaks(value, shape, path=""):
    """A line for each key that is gone, and for each value of another type."""
    if isinstance(shape, str):
        fits = any(type(value) in TYPES[name] for name in shape.split(" or "))
        return [] if fits else [f"{path} is {value!r}, not {shape}"]
    if type(value) is not type(shape) or not value:
        return [f"{path} is {value!r}, not a filled {type(shape).__name__}"]
    if isinstance(shape, list):
        return [line for each in value for line in breaks(each, shape[0], f"{path}[]")]
    gone = [f"{path}.{key} is gone" for key in shape if key not in value]
    return gone + [line for key in shape if key in value for line in breaks(value[key], shape[key], f"{path}.{key}")]
