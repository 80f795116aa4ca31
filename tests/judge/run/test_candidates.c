#include "judge/run/candidates.h"
#include "judge/run/file_name.h"
#include "support/suite.h"

#define C_MAIN "int main() {}"

static const struct {
    const char *files[10]; /* a path, its text, the next path, and so on */
    const char *programs;  /* each main file, and after a + each part that it is built with */
    bool is_project;
} bundles[] = {
    {{"a.c", C_MAIN}, "a.c ", false},
    {{"a.c", "oops"}, "a.c ", false},
    {{"a.c", C_MAIN, "b.py", "print(2)"}, "a.c b.py ", false},
    {{"a.c", C_MAIN, "b.c", "// int main() {}\nchar *s = \"main(\";"}, "a.c+b.c ", false},
    {{"a.cpp", "int n = 1'000;\n#include \"b.h\"\nint main() {}", "b.c", "int b;", "b.h", "int b;"},
     "a.cpp+b.c ",
     true},
    {{"a.c", "#include \"lib/b.c\"\nint main() {}", "lib/b.c", "int b;"}, "a.c ", true},
    {{"v1/a.c", C_MAIN, "v1/b.c", "int b;", "v2/a.c", C_MAIN, "v2/b.c", "int b;", "c.c", "int c;"},
     "v1/a.c+v1/b.c+c.c v2/a.c+v2/b.c+c.c ",
     false},
    {{"A.java", "class A { static void main(String[] a) { B.go(); } }", "B.java", "class B {}"},
     "A.java+B.java ",
     true},
    {{"a.py", "from b import go", "b.py", "def go(): pass"}, "a.py ", true},
    {{"a.py", "b = 1", "b.py", "a = 1"}, "a.py b.py ", false},
    {{"test.py", "import b", "b.py", "if __name__ == '__main__': pass"}, "test.py b.py ", false},
    {{"test_b.py", "import b", "b.py", "print(2)"}, "test_b.py b.py ", false},
    {{"test.py", "import b", "b.py", "def go(): pass"}, "test.py ", true},
    {{"a.py", "import game", "game/__init__.py", "size = 4"}, "a.py ", false},
    {{"a.mjs", "import go from './b.js'", "b.js", "export default 1"}, "a.mjs ", true},
    {{"a.rs", "mod b; fn f(_: &'static str) {}\nfn main() {}", "b.rs", "fn go() {}"},
     "a.rs ",
     true},
};

START_TEST(finds_the_programs_and_their_parts)
{
    Bundle bundle = {0};
    for (const char *const *file = bundles[_i].files; bundle.count < 5 && *file; file += 2)
        bundle.files[bundle.count++] = (SourceFile){
            (char *)file[0], language_of(file[0]), {.bytes = (char *)file[1], strlen(file[1])}};
    Candidates candidates = candidates_in(&bundle);
    Buffer found = {0};
    for (int i = 0; i < candidates.count; i++) {
        buffer_printf(&found, "%s", bundle.files[candidates.mains[i]].path);
        for (int file = 0; file < bundle.count; file++)
            if (candidates_need(&bundle, &candidates, candidates.mains[i], file))
                buffer_printf(&found, "+%s", bundle.files[file].path);
        buffer_add(&found, " ");
    }
    buffer_add_bytes(&found, "", 1);
    ck_assert_str_eq(found.bytes, bundles[_i].programs);
    ck_assert_int_eq(candidates_are_one_project(&bundle, &candidates), bundles[_i].is_project);
    buffer_free(&found);
}
END_TEST

static const char *const names[][2] = {
    {"풀이 é.c", "풀이 é.c"},
    {"\xC7\xAE\xC0\xCC/\x8C\x63.c", "풀이/똠.c"},                     /* Windows */
    {"\u1111\u116E\u11AF\u110B\u1175/\u1112\u1175\u11C2", "풀이/힣"}, /* macOS */
    {"\u1161\u11AF 풀\u11AF", "\u1161\u11AF 풀\u11AF"},               /* these make no syllable */
    {"\xFF.c", "\xFF.c"},
};

START_TEST(reads_hangul_names)
{
    char normal[PATH_MAX];
    file_name_normalize(names[_i][0], normal);
    ck_assert_str_eq(normal, names[_i][1]);
}
END_TEST

TEST_SUITE(candidates)
{
    tcase_add_loop_test(tests, finds_the_programs_and_their_parts, 0,
                        sizeof bundles / sizeof *bundles);
    tcase_add_loop_test(tests, reads_hangul_names, 0, sizeof names / sizeof *names);
}
