"""Compares the generated ctypes declarations with what the C compiler makes of the headers."""

import ctypes
import dataclasses
import os
import shlex
import subprocess
from pathlib import Path

import pytest

import snisnet
from servers import CHECKOUT
from snisnet import _abi, snis001, snis068
from snisnet._commands import Commands
from snisnet._message import from_c, to_c
from snisnet._station import Station

C_NAMES = {
    ctypes.c_char: "char",
    ctypes.c_uint8: "uint8_t",
    ctypes.c_uint16: "uint16_t",
    ctypes.c_uint32: "uint32_t",
    ctypes.c_uint64: "uint64_t",
    ctypes.c_int32: "int32_t",
    ctypes.c_float: "float",
    ctypes.c_double: "double",
}


def subclasses(module, base):
    found = {name: it for name, it in vars(module).items() if isinstance(it, type)}
    return [it for name, it in found.items() if issubclass(it, base) and name[0] != "_"]


MESSAGES = [
    kind
    for module in (snis001, snis068)
    for kind in subclasses(module, snisnet.Message)
    if kind is not snisnet.Message
]


def claims_about(struct, layout, path="", start=0):
    for name, ctype in layout._fields_:
        field, member = getattr(layout, name), f"(({struct} *)0)->{path}{name}"
        yield f"offsetof({struct}, {path}{name}) == {start + field.offset}"
        yield f"sizeof({member}) == {field.size}"
        while issubclass(ctype, ctypes.Array):
            ctype, member = ctype._type_, f"{member}[0]"
        if issubclass(ctype, ctypes.Union):
            yield from claims_about(struct, ctype, f"{name}.", field.offset)
        elif issubclass(ctype, ctypes.Structure) or ctype in C_NAMES:
            yield f"_Generic({member}, {C_NAMES.get(ctype, ctype.__name__)}: 1, default: 0)"


def claims():
    for struct in subclasses(_abi, ctypes.Structure):
        yield f"sizeof({struct.__name__}) == {ctypes.sizeof(struct)}"
        yield from claims_about(struct.__name__, struct)
    for name, value in vars(_abi).items():
        if name.startswith("SNISNET_"):
            yield f"{name} == {value}"


def compiler_errors(claims):
    source = "#include <snisnet/snisnet.h>\n#include <snisnet/snis068.h>\n"
    source += "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
    command = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-fsyntax-only"]
    command += [f"-I{CHECKOUT / 'include'}", "-xc", "-"]
    return subprocess.run(command, input=source, text=True, capture_output=True).stderr


def test_sizes_offsets_types_and_constants_are_the_compilers():
    made = list(claims())
    assert len(made) > 2000
    assert compiler_errors(made) == ""
    assert "== 1" in compiler_errors(["sizeof(snisnet_object) == 1"])


def test_the_package_is_typed_and_has_the_librarys_version():
    folder = Path(snisnet.__file__).parent
    assert (folder / "py.typed").exists()
    library = ctypes.CDLL(str(folder / "libsnisnet.so"))
    library.snisnet_version.restype = ctypes.c_char_p
    assert library.snisnet_version().decode() == snisnet.__version__


def test_no_command_is_hidden_by_another_method():
    commands = {name for name in vars(Commands) if name[0] != "_"} - {"command"}
    assert {"throttle", "red_alert"} <= commands
    assert not commands & {*vars(Station), *vars(snisnet.Client), *vars(snisnet.AsyncClient)}


@pytest.mark.parametrize("kind", MESSAGES)
def test_every_message_goes_to_c_and_back(kind):
    fillers = {int: 7, float: 0.5, str: "é", bytes: b"\0\xff"}
    values = {it.name: fillers.get(type(it.default), it.default) for it in dataclasses.fields(kind)}
    assert from_c(kind, to_c(kind(**values), ship_id=7)) == kind(**values)
