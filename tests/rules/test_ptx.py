"""Inline PTX. corpus/ptx_* check the results of the instructions; these check the text."""

import subprocess
from textwrap import dedent

import pytest
from executing import build_hip, run_at
from translating import assert_compiles, translate, translate_project, write_files

from translator.rules.ptx.table import load_table
from translator.support import support_files


def in_function(body, head="__device__ void f()", **options):
    result = translate(f"{head} {{\n{dedent(body).strip()}\n}}\n", **options)
    return result, "\n".join(result.body.splitlines()[1:-1])


def errors(result):
    return [(f.line, f.message) for f in result.findings if f.code == "inline-ptx"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('asm("mov.u32 %0, %%laneid;" : "=r"(n));', "n = xlate::lane_id();"),
        (
            '__asm__ __volatile__("mov.u32 %0, %lanemask_lt;" : "=r"(*m));',
            "*m = xlate::lanemask_lt();",
        ),
        (
            '__asm("popc" ".b32 %0,\\t%1;" : "=r"(n) : "r"(a | b));',
            "n = xlate::count_ones(a | b);",
        ),
        ('asm(R"x(neg.f32 %0, %1;)x" : "=f"(y) : "f"(-x));', "y = -(-x);"),
        (
            'asm("shr.s32 %[d], %[a], 3;" : [d] "=r"(d) : [a] "r"(ns::a));',
            "d = xlate::ptx::shr<int>(ns::a, 3);",
        ),
        (
            'asm("st.u8 [%1], %0;" ::"r"(c ? a : b) "l"(p) : "memory");',
            "xlate::ptx::st<unsigned char>(p, c ? a : b);",
        ),
        (
            'asm("mov.b32 %0, %1;" : "=f"(x) : "r"(warpSize));',
            "x = xlate::ptx::as<float>(xlate::warp_size);",
        ),
        ('if (x) asm("trap;"); else g();', "if (x) xlate::ptx::trap(); else g();"),
        ('asm volatile("bar.sync 0;" ::: "memory");', "xlate::ptx::bar_sync();"),
        ('asm volatile("" : "+f"(x));', "xlate::ptx::opaque(x);"),
        ('asm volatile("" :: "r"(x));', "xlate::ptx::keep(x);"),
        ('long a; asm("not.b64 %0, %0;" : "+l"(a));', "long a; a = ~(unsigned long long)a;"),
        ('asm("mov.u64 %0, 0;" : "=l"(pointer));', "xlate::ptx::out(pointer) = 0;"),
    ],
)
def test_one_instruction_becomes_one_expression(source, expected):
    result, body = in_function(source)
    assert body == expected
    assert result.alarms == []


def test_block_keeps_its_comments():
    _, body = in_function(
        """
        asm("{ .reg .pred p;\\n"
            // Compare.
            "setp.gt.f32 p, %1, 0f00000000; // positive?\\n"
            "selp.f32 %0, %1, %2, p; }" /* choose */
            : "=f"(y) : "f"(x), "f"(leak(x)));
        """
    )
    assert body.splitlines() == [
        "{",
        "  const auto ptx_in2 = leak(x);",
        "  bool ptx_p = false;",
        "  // Compare.",
        "  ptx_p = x > 0.0f; // positive?",
        "  y = ptx_p ? x : ptx_in2; // choose",
        "}",
    ]


def test_macro_stays_one_statement_and_evaluates_its_arguments_once():
    result = translate(
        """
        #define FOURTH(x) asm("mul.f32 %0, %0, %0;" /* twice */ \\
                              "mul.f32 %0, %0, %0;" : "+f"(x))
        """
    )
    lines = result.body.splitlines()
    assert all(line.endswith("\\") for line in lines[:-1])
    assert lines[-1] == "} while (0)"
    assert result.body.count("= x;") == 1
    assert "/* twice */" in result.body


def test_a_macros_parameter_does_not_capture_the_new_text():
    result = translate(
        """
        #define AT(x, shared) asm("mov.u32 %0, %%tid.x;" : "=r"(x)); \\
          asm("st.shared.u32 [%0], " #shared ";" :: "r"(x))
        __device__ void f(int a) { AT(a, 4); }
        """
    )
    assert result.body.splitlines()[:2] == [
        "#define AT(x_, shared_) x_ = xlate::ptx::tid().x; \\",
        "  xlate::ptx::st<unsigned>(xlate::ptx::shared(x_), shared_)",
    ]


def test_text_made_by_macros():
    result = translate(
        """
        #define QUOTE(x) #x
        #define TEXT(x) QUOTE(x)
        #define TABLE 0x96
        #define OP(name) #name ".b32 "
        __device__ void f() { asm(OP(lop3) "%0, %0, 1, 2, " TEXT(TABLE) ";" : "+r"(a)); }
        """
    )
    assert "{ a = xlate::ptx::lop3(a, 1, 2, 0x96); }" in result.body


def test_constraint_chosen_by_the_size_of_a_pointer():
    result = translate(
        """
        #ifdef __LP64__
        #define POINTER "l"
        #else
        #define POINTER "r"
        #endif
        __device__ void f() { asm("ld.f32 %0, [%1];" : "=f"(x) : POINTER (p)); }
        """
    )
    assert "{ x = xlate::ptx::ld<float>(p); }" in result.body


def test_number_pasted_into_an_operands_name_is_not_taken_for_a_constant():
    result = translate(
        """
        #define PICK(n) asm("mov.u32 %0, %" #n ";" : "=r"(d) : "r"(a), "r"(b))
        __device__ void f() { PICK(2); }
        """
    )
    assert [line.strip(" \\") for line in result.body.splitlines()[2:6]] == [
        'static_assert(xlate::ptx::is_spelled(#n, "2"), "this use is new: convert it again");',
        'if constexpr (xlate::ptx::is_spelled(#n, "2")) {',
        "d = b;",
        "}",
    ]


def test_text_from_the_macros_and_uses_of_other_files(tmp_path):
    files = {
        "types.h": '#define WORD ".b32"\n',
        "ptx.h": """
            #include "types.h"
            #define LOGIC(op, d) asm(#op WORD " %0, %0, 1;" : "+r"(d))
            #define MEET(number) asm("bar.sync " #number ", 64;")
            #define ANY(op, d) asm(op " %0, 1;" : "=r"(d))
            #define PASSED_ON(op, d) ANY(op, d)
            """,
        "a.cu": """
            #include "ptx.h"
            __device__ void f(int a) { LOGIC(or, a); LOGIC(xor, a); MEET(3); PASSED_ON("mov.b32", a); }
            """,
    }
    header = translate_project(tmp_path, files)["ptx.h"]
    assert [line for line, _ in errors(header)] == [4]
    assert "ptx_out0 = (unsigned)ptx_out0 | 1u;" in header.text
    assert "ptx_out0 = (unsigned)ptx_out0 ^ 1u;" in header.text
    assert "#define MEET(number) xlate::ptx::bar_sync(number, 64)" in header.text


@pytest.mark.parametrize(
    ("source", "named", "advice"),
    [
        ('asm("wgmma.fence.sync.aligned;");', "wgmma.fence.sync.aligned", "Composable Kernel"),
        ('asm("cp.async.bulk.commit_group;");', "cp.async.bulk", "TMA"),
        ('asm("mbarrier.expect_tx.b64 [%0], 8;" :: "l"(p));', "mbarrier.expect_tx", "TMA"),
        ('asm("barrier.cluster.arrive;");', "barrier.cluster.arrive", "clusters"),
        ('asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(a));', "%cluster_ctarank", "clusters"),
        ('asm("exit;");', "exit", "whole wavefront"),
        ('asm("add.u32 %0, %0, 1; bra elsewhere;" : "+r"(a));', "bra", "C++"),
        ('asm("add.u32 %0, %0, kept;" : "+r"(a));', "kept", "same asm statement"),
        ('asm("{ .reg .u32 t;");', "block", "Join"),
        ('asm(ELSEWHERE " %0;" : "=r"(a));', "ELSEWHERE", "string literals"),
        ('asm("mov.u32 %0, 1;" : OUTPUTS);', "OUTPUTS", "Write them out"),
        (
            'asm("mov.u32 %0, "\n#if A\n"1;"\n#else\n"2;"\n#endif\n: "=r"(a));',
            "preprocessor",
            "each branch",
        ),
        ('asm("addc.u32 %0, 0, 0;" : "=r"(a));', "addc.u32", "another function"),
        ('asm("sub.cc.u32 %0, %0, 1; addc.u32 %0, 0, 0;" : "+r"(a));', "sub.cc.u32", "borrow"),
    ],
)
def test_the_rest_is_an_error_and_is_left_alone(source, named, advice):
    result, body = in_function(source)
    [(line, message)] = errors(result)
    assert (line, body) == (2, source)
    assert named in message
    assert advice in message


def test_ptx_is_recognised_outside_device_functions():
    result = translate(
        """
        #define READ(name, n) asm("mov.u32 %0, %%" #name ";" : "=r"(n))
        MY_INLINE void f() { asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0};" : "+d"(a)); }
        MY_INLINE void g() { asm("tcgen05.fence::before_thread_sync;"); }
        """
    )
    assert [line for line, _ in errors(result)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("head", "source"),
    [
        ("void f()", 'asm volatile("rdtsc" : "=a"(low), "=d"(high));'),
        ("void f()", 'asm("mov %1, %0; add $1, %0;" : "=r"(a) : "r"(b));'),
        ("void f()", 'asm("vadd.f32 q0, q1, q2; vmov.u32 %0, d0[0];" : "=r"(a));'),
        ("void f()", 'asm("mffs %0" : "=f"(mode)); asm("trap"); asm("fence rw, rw;");'),
        ("void f()", 'asm volatile("" : "+r"(a), "+d"(b));'),
        ("void f()", 'asm(PAUSE : "+d"(b));'),
        ("void f()", 'register int r asm("r12"); extern int g() asm("other");'),
        ("__host__ __device__ void f()", 'asm volatile("pause");'),
        ("__device__ void f()", 'asm volatile("s_waitcnt vmcnt(0)");'),
        ("__device__ void f()", 'asm volatile("" ::: "memory"); asm volatile("" : "+v"(a));'),
    ],
)
def test_other_assembly_is_left_in_peace(head, source):
    result, body = in_function(source, head)
    assert (body, result.alarms) == (source, [])


def test_no_error_for_ptx_that_the_device_pass_skips():
    result = translate(
        """
        #if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
        #define HAS_ASYNC_COPY
        #endif
        __device__ void wait(int *p) {
        #ifdef HAS_ASYNC_COPY
          asm("cp.async.bulk.commit_group;");
        #endif
        #ifdef UNKNOWN
          asm("cp.async.bulk.commit_group;");
        #endif
          *p = 1;
        }
        """
    )
    assert [line for line, _ in errors(result)] == [9]


def test_carry_left_by_a_macro_is_not_taken_for_the_functions_own():
    result = translate(
        """
        #define BUMP(a) asm("add.cc.u32 %0, %0, 1;" : "+r"(a))
        __device__ void f(unsigned &a, unsigned &b) {
          asm("add.cc.u32 %0, %0, 2;" : "+r"(a));
          BUMP(b);
          asm("addc.u32 %0, 0, 0;" : "=r"(a));
        }
        """
    )
    assert [line for line, _ in errors(result)] == [5]


def test_native_warps():
    source = """
        asm("mov.u32 %0, %%laneid;" : "=r"(n));
        asm("mov.u32 %0, %%lanemask_lt;" : "=r"(m));
        asm("shfl.sync.bfly.b32 %0, %0, 1, 31, -1;" : "+r"(m));
        """
    result, body = in_function(source, warp="native")
    assert body.startswith("n = __lane_id();")
    assert [line for line, _ in errors(result)] == [3, 4]
    assert errors(in_function(source, warp="native", archs=("gfx1100",))[0]) == []


def test_multiprocessor_number_draws_a_warning():
    result, _ = in_function('asm("mov.u32 %0, %%smid;" : "=r"(n));')
    assert result.alarms == [(2, "ptx-register-differs")]


def test_statement_cut_short_anywhere_is_never_silently_dropped():
    text = "{ .reg .b32 t<2>; @!p ld.v2.u32 {t0, t1}, [%1+4]; mov.b64 %0, {t0, t1}; }"
    for length in range(1, len(text)):
        result, _ = in_function(f'asm("{text[:length]}" : "=l"(a) : "l"(p));')
        assert errors(result), text[:length]


def every_form():
    """An instruction for each form of the table, and more until each choice has been taken."""
    table = load_table()
    for name, forms in table.forms.items():
        # The lengths of a product's operands depend on its shape, so tests/matrix/ has those.
        for _, form in forms if name != "mma" else ():
            slots = [sorted(slot.texts) for slot in (*form.modifiers, *form.types)]
            for turn in range(max(map(len, slots), default=1)):
                parts = [each[turn % len(each)] for each in slots]
                yield ".".join(filter(None, [name, *parts])), form


def every_form_as_a_kernel():
    def operand(wanted, vector):
        if wanted[0] == "[" or wanted.isdigit():
            return "[%0+16]" if wanted[0] == "[" else wanted
        kind = wanted.partition("|")[0].partition(":")[2].partition(".")[0] or "T"
        if is_copy and kind == "s32":  # its size is a constant
            return "16"
        text = "{" + ", ".join([f"r_{kind}"] * vector) + "}" if vector else f"r_{kind}"
        return text + "|r_pred" * ("|" in wanted)

    statements = []
    for mnemonic, form in every_form():
        parts = mnemonic.split(".")
        is_copy = parts[0] == "cp"
        types = dict(zip("TUV", parts[len(parts) - len(form.types) :], strict=False))
        types |= {kind: kind for kind in ("pred", "u32", "s32", "s64", "b32")}
        types |= {"B": types.get("T", "b32"), "W": "b64"}
        vector = next((int(each[1]) for each in parts if each in ("v2", "v4", "x1", "x2", "x4")), 0)
        if parts[0].endswith("matrix"):
            types["T"] = "b32"
        registers = "".join(f".reg .{kind} r_{name}; " for name, kind in types.items())
        operands = ", ".join(operand(each, vector) for each in form.operands)
        setter = {"addc": "add", "madc": "add", "subc": "sub"}.get(parts[0])
        carry = f"{setter}.cc.u32 r_u32, 1, 1; " if setter else ""
        statements.append(f'asm("{{ {registers}{carry}{mnemonic} {operands}; }}" :: "l"(p));')
    for name, register in load_table().registers.items():
        statements.append(
            f'asm("{{ .reg .{register.type} r; mov.{register.type} r, %%{name}; }}");'
        )
    return "__global__ void k(char *p) {\n" + "\n".join(statements) + "\n}\n"


def test_every_form_builds_with_hipcc_and_nvcc(hipcc, nvcc, tmp_path):
    result = assert_compiles(hipcc, tmp_path, every_form_as_a_kernel())
    assert errors(result) == []
    assert "asm" not in result.text
    out = tmp_path / "out"
    (out / "back.cu").write_text(result.text.replace("#include <hip/hip_runtime.h>", ""))
    command = [nvcc, "-std=c++17", "-arch=sm_80", "-w", "-ptx", "-I.", "back.cu"]
    done = subprocess.run(command, cwd=out, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_headers_build_without_a_gpu_compiler(host_compiler, tmp_path):
    headers = [f"xlate/ptx_{name}.h" for name in ("float", "memory", "threads")]
    folder = write_files(tmp_path, support_files(headers, "hip"))
    source = "".join(f'#include "{path}"\n' for path in sorted(folder.glob("xlate/ptx_*.h")))
    command = [host_compiler, "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", "-xc++", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_results_of_instructions_too_new_for_the_corpus(hipcc, tmp_path):
    source = """
        #include <cstdio>
        __global__ void k() {
          unsigned pair, tf32, least;
          unsigned short bf16;
          asm("cvt.rn.f16x2.f32 %0, 1.0, 0.5;" : "=r"(pair));
          asm("cvt.rn.bf16.f32 %0, 259.0;" : "=h"(bf16));
          asm("cvt.rna.tf32.f32 %0, 2049.0;" : "=r"(tf32));
          asm("redux.sync.min.s32 %0, %1, -1;" : "=r"(least) : "r"(2 - threadIdx.x));
          if (threadIdx.x == 0)
            printf("%x %x %x %d", pair, bf16, tf32, least);
        }
        int main() { k<<<1, 64>>>(); return cudaDeviceSynchronize(); }
        """
    translate_project(tmp_path, {"main.cu": source})
    program = build_hip(hipcc, tmp_path / "out", ["main.cu"], tmp_path / "a", gpus=["gfx942"])
    printed = run_at(64, program).stdout
    assert printed == "3c003800 4382 45002000 -29"
