#include "judge/run/toolchain.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "format/text/text.h"
#include "judge/run/program.h"

enum { QUESTION_TIME_LIMIT_MS = 60000 };

/* The last folder holds what `pip install --user` has installed. */
#define PYTHON_QUESTION                                                                            \
    "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, "                        \
    "site.getusersitepackages(), sep='\\n')"

/* The arguments that make a tool print its own path, its folders, or both, one to a line. */
static const struct {
    const char *name_pattern;
    char *arguments[4];
} questions[] = {
    {"python*", {"-I", "-c", PYTHON_QUESTION}},
    {"pypy*", {"-I", "-c", PYTHON_QUESTION}},
    {"node", {"-p", "process.execPath"}},
    {"rustc", {"--print", "sysroot"}},
    {"go", {"env", "GOROOT"}},
    {"java", {"-XshowSettings:properties", "-version"}},
    {"javac", {"-J-XshowSettings:properties", "-version"}},
};

static void take_answer(Toolchain *toolchain, Span line)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s", (int)span_length(line), line.start);
    if (*path == '/' && files_is_folder(path))
        path_list_add(&toolchain->folders, path);
    else if (*path == '/' && files_is_regular(path))
        memcpy(toolchain->program, path, sizeof path);
}

static void ask(Toolchain *toolchain, char *const *arguments, const char *folder)
{
    char asked[PATH_MAX];
    memcpy(asked, toolchain->program, sizeof asked);
    char *argv[] = {asked, arguments[0], arguments[1], arguments[2], NULL};
    Execution execution;
    program_run(&(Program){.argv = argv, .time_limit_ms = QUESTION_TIME_LIMIT_MS, .folder = folder},
                NULL, &execution);
    if (!execution_succeeded(&execution))
        return;
    const Recording *output = &execution.output;
    for (Span rest = {output->bytes, output->bytes + output->length}; !span_is_empty(rest);)
        take_answer(toolchain, span_take_line(&rest));
    /* Java answers on standard error, among its other settings. */
    const Recording *errors = &execution.errors;
    for (Span rest = {errors->bytes, errors->bytes + errors->length}; !span_is_empty(rest);) {
        Span line = span_trim(span_take_line(&rest));
        if (span_starts_with(line, "java.home = "))
            take_answer(toolchain, (Span){line.start + strlen("java.home = "), line.end});
    }

    /* A tool that names only its folder is in that folder's bin. */
    char bin[PATH_MAX];
    char program[PATH_MAX];
    if (strcmp(asked, toolchain->program) == 0 && toolchain->folders.count == 1 &&
        files_join(bin, toolchain->folders.paths[0], "bin") &&
        files_join(program, bin, basename(asked)) && files_is_regular(program))
        memcpy(toolchain->program, program, sizeof program);
}

bool toolchain_find(Toolchain *toolchain, const char *name, const char *neutral_folder)
{
    *toolchain = (Toolchain){0};
    char found[PATH_MAX];
    if (!files_find_program(name, found) || !files_make_absolute(found, toolchain->program))
        return false;
    /* Asking runs the program unconfined, so only those on the user's PATH are asked. One that is
     * named by its path, such as kim/go, may be a student's. */
    for (size_t i = 0; i < sizeof questions / sizeof *questions && !strchr(name, '/'); i++)
        if (fnmatch(questions[i].name_pattern, name, 0) == 0)
            ask(toolchain, questions[i].arguments, neutral_folder);
    return true;
}

void toolchain_free(Toolchain *toolchain)
{
    path_list_free(&toolchain->folders);
}

/* ~/.local is a place to install programs, but its `share` holds keyrings and mail. */
static bool is_shared_with_private_files(const Sandbox *sandbox, const char *folder)
{
    return sandbox_would_reveal(sandbox, folder) || strcmp(basename(folder), ".local") == 0;
}

/* Shows those entries of a folder in which a tool keeps its parts. The others may be anything: for
 * example, ~/.cargo holds credentials beside its bin. */
static void show_usual_parts(const char *folder, const Sandbox *sandbox, SandboxView *view)
{
    /* `bin` is first so that it can be left out: in ~ and ~/.local it holds private scripts. */
    static const char *const patterns[] = {"bin",     "lib",         "lib64",      "libexec",
                                           "include", "*-linux-gnu", "pyvenv.cfg", "build.txt"};
    bool is_shared = is_shared_with_private_files(sandbox, folder);
    PathList entries = {0};
    files_list(folder, &entries);
    for (int i = 0; i < entries.count; i++)
        for (size_t k = is_shared ? 1 : 0; k < sizeof patterns / sizeof *patterns; k++)
            if (fnmatch(patterns[k], basename(entries.paths[i]), 0) == 0 &&
                !sandbox_would_reveal(sandbox, entries.paths[i]))
                path_list_add(&view->readable, entries.paths[i]);
    path_list_free(&entries);
}

/* For PREFIX/bin/program, the parts are in PREFIX. */
static void show_parts_around(const char *program, const Sandbox *sandbox, SandboxView *view)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", program);
    files_cut_name(folder);
    if (strcmp(basename(folder), "bin") != 0)
        return;
    files_cut_name(folder);
    show_usual_parts(folder, sandbox, view);
}

void toolchain_show(const Toolchain *toolchain, const Sandbox *sandbox, SandboxView *view)
{
    for (int i = 0; i < toolchain->folders.count; i++) {
        const char *folder = toolchain->folders.paths[i];
        if (is_shared_with_private_files(sandbox, folder))
            show_usual_parts(folder, sandbox, view);
        else
            path_list_add(&view->readable, folder);
    }
    char real[PATH_MAX];
    if (toolchain->folders.count == 0 && realpath(toolchain->program, real)) {
        show_parts_around(real, sandbox, view);
        /* The program may be a link with parts of its own, such as venv/bin/python. */
        show_parts_around(toolchain->program, sandbox, view);
    }
    path_list_add(&view->readable, toolchain->program);
    path_list_add(&view->tools, toolchain->program);
}
