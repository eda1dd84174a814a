"""The decoder's complaints, as sentences that a person can act on and a page can translate."""

from gridhall.wire.refusal import Refusal

_LONGEST_NAME = 60


def in_plain_words(complaint: str, code: str, whole: str = "") -> Refusal:
    """`whole` names what was decoded, if that was only a field of the request."""
    fault, at, path = complaint.rpartition(" - at `$")
    fault, field = (fault, path.strip(".`")[:_LONGEST_NAME]) if at else (complaint, "")
    named = ".".join(filter(None, (field, *fault.split("`", 2)[1:2])))[:_LONGEST_NAME]
    field = field or whole
    match fault[:200].replace("`", "").replace(",", "").split():
        case ["Object", "missing", *_]:
            return Refusal(code, "“{field}” is missing.", field=named)
        case ["Object", "contains", "unknown", *_]:
            return Refusal(code, "There is no “{field}” to set.", field=named)
        case _ if not field:
            return Refusal(code, "The request is malformed.")
        case ["Expected", _, ">=", least]:
            return Refusal(code, "“{field}” must be {least} or more.", field=field, least=least)
        case ["Expected", _, "<=", most]:
            return Refusal(code, "“{field}” must be {most} or less.", field=field, most=most)
        case ["Expected", "str", "of", "length", "<=", most]:
            return Refusal(
                code, "“{field}” can have {most} characters at most.", field=field, most=most
            )
        case ["Expected", "array", "of", "length", "<=", most]:
            return Refusal(code, "“{field}” can have {most} items at most.", field=field, most=most)
        case ["Expected", _, "of", "length", ">=", _]:
            return Refusal(code, "“{field}” is too short.", field=field)
        case ["Expected", "array", "of", "length", count, *_] if count.isdigit():
            return Refusal(code, "“{field}” must have {count} items.", field=field, count=count)
        case ["Expected", "int", "got", _] | ["Expected", "int", "|", "null", "got", _]:
            return Refusal(code, "“{field}” must be a whole number.", field=field)
        case ["Expected", "str", "got", _] | ["Expected", "str", "|", "null", "got", _]:
            return Refusal(code, "“{field}” must be text.", field=field)
        case ["Invalid", "enum", "value", *_]:
            value = fault.removeprefix("Invalid enum value ").strip("'\"")[:_LONGEST_NAME]
            return Refusal(code, "“{field}” cannot be “{value}”.", field=field, value=value)
    return Refusal(code, "“{field}” cannot have this value.", field=field)
