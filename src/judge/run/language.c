#include "judge/run/language.h"

#include <strings.h>

#include "judge/run/files.h"

#define GCC_WORDS                                                                                  \
    "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote", WORD_ORIGIN, "-o", "Main", WORD_SOURCE
/* Without -UsePerfData, a Java that is killed leaves a file in /tmp. */
#define JAVA_WORDS "java", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"

static const Language languages[] = {
    {"C", {".c"}, {"gcc", "-std=gnu11", GCC_WORDS, "-lm"}, {"./Main"}, true},
    {"C++", {".cpp", ".cc", ".cxx", ".c++"}, {"g++", "-std=gnu++17", GCC_WORDS}, {"./Main"}, true},
    {"Java",
     {".java"},
     {"javac", "-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d", ".",
      WORD_SOURCE},
     {JAVA_WORDS, "-cp", ".", WORD_CLASS},
     false},
    {"Python",
     {".py"},
     {"python3", "-m", "py_compile", WORD_SOURCE},
     {"python3", WORD_SOURCE},
     false},
    {"JavaScript", {".js", ".cjs"}, {"node", "--check", WORD_SOURCE}, {"node", WORD_SOURCE}, false},
    {"JavaScript", {".mjs"}, {"node", "--check", WORD_SOURCE}, {"node", WORD_SOURCE}, false},
    {"Kotlin",
     {".kt"},
     {"kotlinc", "-nowarn", "-include-runtime", "-d", "Main.jar", WORD_SOURCE},
     {JAVA_WORDS, "-jar", "Main.jar"},
     false},
    {"Rust",
     {".rs"},
     {"rustc", "--edition=2021", "-O", "-Awarnings", "--cfg", "ONLINE_JUDGE", "-o", "Main",
      WORD_SOURCE},
     {"./Main"},
     false},
    {"Go",
     {".go"},
     {"go", "build", "-tags", "ONLINE_JUDGE", "-o", "Main", WORD_SOURCE},
     {"./Main"},
     false},
};

const Language *language_of(const char *path)
{
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        for (const char *const *extension = languages[i].extensions; *extension; extension++)
            if (strcasecmp(files_extension(path), *extension) == 0)
                return &languages[i];
    return NULL;
}
