#include "judge/run/language.h"

#include <strings.h>

#include "judge/run/files.h"

#define GCC_WORDS "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", "Main", WORD_SOURCE
/* Without -UsePerfData, a Java that is killed leaves a file in /tmp. */
#define JAVA_WORDS "java", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"
#define NODE_MEMBERS                                                                               \
    .name = "JavaScript", .build = {"node", "--check", WORD_SOURCE}, .run = {"node", WORD_SOURCE}, \
    .version_option = "--version", .parts = PARTS_IMPORTED

static const Language languages[] = {
    {
        .name = "C",
        .extensions = {".c"},
        .build = {"gcc", "-std=gnu11", GCC_WORDS, "-lm"},
        .run = {"./Main"},
        .version_option = "--version",
        .dialects = {"-fpermissive"}, /* from gcc 14 on, an undeclared function is an error */
        .has_sanitizers = true,
    },
    {
        .name = "C++",
        .extensions = {".cpp", ".cc", ".cxx", ".c++"},
        .build = {"g++", "-std=gnu++17", GCC_WORDS},
        .run = {"./Main"},
        .version_option = "--version",
        /* C++11 still has gets(), and leaves the names `size` and `data` to the program. */
        .dialects = {"-std=gnu++20", "-fpermissive", "-std=gnu++11", "-std=gnu++20 -fpermissive",
                     "-std=gnu++11 -fpermissive"},
        .has_sanitizers = true,
    },
    {
        .name = "Java",
        .extensions = {".java"},
        .build = {"javac", "-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d",
                  ".", WORD_SOURCE},
        .run = {JAVA_WORDS, "-cp", ".", WORD_CLASS},
        .version_option = "-version",
    },
    {
        .name = "Python",
        .extensions = {".py"},
        .build = {"python3", "-m", "py_compile", WORD_SOURCE},
        .run = {"python3", WORD_SOURCE},
        .version_option = "--version",
        .parts = PARTS_IMPORTED,
    },
    {NODE_MEMBERS, .extensions = {".js", ".cjs"}},
    {NODE_MEMBERS, .extensions = {".mjs"}},
    {
        .name = "Kotlin",
        .extensions = {".kt"},
        .build = {"kotlinc", "-nowarn", "-include-runtime", "-d", "Main.jar", WORD_SOURCE},
        .run = {JAVA_WORDS, "-jar", "Main.jar"},
        .version_option = "-version",
    },
    {
        .name = "Rust",
        .extensions = {".rs"},
        .build = {"rustc", "--edition=2021", "-O", "-Awarnings", "--cfg", "ONLINE_JUDGE",
                  "--crate-name=main", "-o", "Main", WORD_SOURCE},
        .run = {"./Main"},
        .version_option = "--version",
        .parts = PARTS_DECLARED,
    },
    {
        .name = "Go",
        .extensions = {".go"},
        .build = {"go", "build", "-tags", "ONLINE_JUDGE", "-o", "Main", WORD_SOURCE},
        .run = {"./Main"},
        .version_option = "version",
    },
};

static bool has_extension(const char *path, const char *const *extensions)
{
    while (*extensions && strcasecmp(files_extension(path), *extensions) != 0)
        extensions++;
    return *extensions != NULL;
}

const Language *language_of(const char *path)
{
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (has_extension(path, languages[i].extensions))
            return &languages[i];
    return NULL;
}

bool language_is_header(const char *path)
{
    return has_extension(
        path, (const char *[]){".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp", NULL});
}
