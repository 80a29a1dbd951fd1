from translating import translate, translate_project


def test_prefix_is_renamed_when_every_use_agrees():
    result = translate("""
        #define GEMM(T) cublas##T##gemm
        #define CALL(name, ...) cuda ## name(__VA_ARGS__)
        #define TRY(call) check(cuda##call)
        void f() { GEMM(S)(h); GEMM(D)(h); CALL(Free, p); TRY(Memset(p, 0, n)); }
    """)
    assert "hipblas##T##gemm" in result.text
    assert "hip ## name(" in result.text
    assert "check(hip##call)" in result.text
    assert result.alarms == []


def test_use_that_disagrees_is_reported_in_its_own_file(tmp_path):
    results = translate_project(
        tmp_path,
        {
            "gpu.h": "#define GPU(name) cuda##name\n#define TYPE(name) GPU(name)\n",
            "a.cu": '#include "gpu.h"\nTYPE(Stream_t) s;\nTYPE(Event_t) e;\nTYPE(DeviceProp) p;\n',
        },
    )
    assert "hip##name" in results["gpu.h"].text
    assert results["a.cu"].alarms == [(4, "pasted-name")]
    assert "hipDeviceProp_t" in results["a.cu"].findings[0].message


def test_prefix_passed_as_an_argument():
    result = translate("#define CAT(a, b) a##b\nvoid f() { CAT(cuda, Free)(p); CAT(my, Free)(p); }")
    assert "CAT(hip, Free)(p); CAT(my, Free)(p);" in result.text
    assert result.alarms == []


def test_projects_own_pasted_names_stay():
    source = "#define STEP(n) cudaStep##n\nvoid cudaStepOne();\nvoid f() { STEP(One)(); }"
    result = translate(source)
    assert (result.body, result.codes) == (source, [])


def test_paste_with_no_use_in_sight():
    assert translate("#define GPU(name) cuda##name").alarms == [(1, "unchecked-paste")]


def test_pasted_name_with_no_equivalent():
    result = translate("#define DRV(n) cu##n\nvoid f() { DRV(Init)(0);\nDRV(FuncGetParamInfo)(); }")
    assert result.alarms == [(3, "no-equivalent")]
