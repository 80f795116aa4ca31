#include "judge/run/java.h"
#include "support/suite.h"

#define MAIN " public static void main(String[] a) { } "

static const struct {
    const char *source;
    const char *file;
    const char *main_class;
} sources[] = {
    {"", "Main", "Main"},
    {"class Solution {" MAIN "}", "Main", "Solution"},
    {"package boj.gold;\r\npublic final class B_2048{" MAIN "}", "B_2048", "boj.gold.B_2048"},
    {"class A { public class B { } } public class C { static class D { }" MAIN "}", "C", "C"},
    {"public class Main { static class Inner {" MAIN "} }", "Main", "Main$Inner"},
    {"class Test {" MAIN "} class Main {" MAIN "} class Old {" MAIN "}", "Main", "Main"},
    {"// package a; public class X {\n/* public class Y { */ public class Z { char c = '{', d = "
     "'\\''; String s = \"\\\" class W { void main\"; Object o = Z.class;" MAIN "}",
     "Z", "Z"},
    {"@SuppressWarnings({\"a\"}) public class 풀이 {" MAIN "}", "풀이", "풀이"},
    {"public class ../../x /* \"", "..", "Main"},
};

START_TEST(finds_the_file_and_the_main_class)
{
    JavaNames names = java_names(sources[_i].source);
    ck_assert_str_eq(names.file, sources[_i].file);
    ck_assert_str_eq(names.main_class, sources[_i].main_class);
}
END_TEST

TEST_SUITE(java)
{
    tcase_add_loop_test(tests, finds_the_file_and_the_main_class, 0,
                        sizeof sources / sizeof *sources);
}
