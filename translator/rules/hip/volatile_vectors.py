"""Under clang, `p->w` is no volatile access even where `p` is a `volatile float4 *`."""

from translator.core.findings import Code, Severity
from translator.model.facts import vector_names
from translator.model.unknown import options_of
from translator.rules.rule import rule
from translator.rules.unit import Unit

VOLATILE_VECTOR = Code(
    "volatile-vector", Severity.ERROR, "Members of a volatile vector may be read only once."
)


@rule(codes=[VOLATILE_VECTOR])
def keep_members_volatile(unit: Unit) -> None:
    model, file = unit.model, unit.model.file
    if unit.is_c or not file.has_in_sight("volatile") or not file.has_in_sight(*vector_names()):
        return
    for access in model.expressions_from(["volatile"]):
        owner, member = access.child("argument"), access.child("field")
        if access.kind != "field_expression" or not owner or not member:
            continue
        if not any(
            e.width and e.is_volatile for e in options_of(model.type_of_object(access, owner))
        ):
            continue
        whole, holder = model.span_of(access), model.span_of(owner)
        if (
            whole
            and holder
            and whole.start == holder.start
            and unit.scan.at(whole).endswith(member.text)
        ):
            opening = "xlate::members_of(" + "&" * (access.operator == ".")
            unit.replace(whole.start, whole.end - len(member.text), [opening, holder, ")->"])
            unit.include("xlate/volatile_vectors.h", for_offset=whole.start)
        else:
            message = (
                "clang drops `volatile` when it reads a member of a HIP vector, so a loop that "
                "polls one never ends. Point at the members with a `volatile float *`, or its like."
            )
            unit.report(VOLATILE_VECTOR, access.site, message)
