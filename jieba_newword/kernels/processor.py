"""This machine's processor, as LLVM describes it."""

from typing import Any

import llvmlite.binding as llvm


def description() -> tuple[str, str, str]:
    """Its platform, its model and its features."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # on some platforms, LLVM knows only the model
        features = ""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    platform, model, features = description()
    target = llvm.Target.from_triple(platform)
    is_x86 = target.name.startswith("x86")
    if is_x86 and llvm.llvm_version_info >= (18,):
        features += ",+prefer-no-gather"  # single loads overlap their cache misses better
    relocation = "static" if is_x86 else "default"  # as LLVM's loader needs it
    return target.create_target_machine(model, features, opt=2, reloc=relocation, codemodel="jitdefault", jit=True)
