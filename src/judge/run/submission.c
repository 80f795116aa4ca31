#include "judge/run/submission.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "format/text/text.h"
#include "judge/run/copy.h"
#include "judge/run/executable.h"
#include "judge/run/program.h"

__attribute__((format(printf, 2, 3))) static void set_obstacle(Submission *submission,
                                                               const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(submission->obstacle, sizeof submission->obstacle, format, arguments);
    va_end(arguments);
}

void submission_blame(Submission *submission, const char *program, int error)
{
    if (submission->language && error == ENOENT) {
        set_obstacle(submission,
                     "cannot judge '%s': %s needs %s, which is not installed or not on PATH",
                     submission->name, submission->language->name, program);
        return;
    }
    const char *hint = "";
    if (error == ECHILD)
        hint = " (the process that supervises it was killed, or could not start)";
    else if (submission->language)
        hint = error == EACCES ? " (set TMPDIR to a folder that allows running programs)" : "";
    else if (error == ENOENT && access(program, F_OK) == 0)
        hint = strchr(program, '/') ? " (the interpreter on its #! line is missing)"
                                    : " (put ./ before a program in this folder)";
    else if (error == EACCES || error == ENOEXEC)
        hint = " (name its source file, or put its interpreter first, as in: -- ruby sol.rb)";
    else if (error == ENOENT && strchr(program, ' '))
        hint = " (no shell is used: give the program and its arguments as separate words)";
    set_obstacle(submission, "cannot run '%s': %s%s", program, strerror(error), hint);
}

static void begin(Submission *submission, const char *name, const Workspace *workspace)
{
    *submission = (Submission){.program = {.time_limit_ms = workspace->time_limit_ms,
                                           .memory_ceiling_mib = workspace->memory_ceiling_mib}};
    snprintf(submission->name, sizeof submission->name, "%s", name);
}

/* Makes the program run the collected words, confined to the view unless that is NULL. */
static void complete(Submission *submission, const Workspace *workspace, const SandboxView *view)
{
    if (view)
        sandbox_add_command(&workspace->sandbox, view, &submission->sandbox_words);
    submission->confined = view != NULL;
    submission->program.argv = submission->run_words.paths;
    submission->program.sandbox = submission->sandbox_words.paths;
    if (submission->run_words.failed || submission->sandbox_words.failed)
        set_obstacle(submission, "out of memory");
}

void submission_close(Submission *submission)
{
    if (*submission->folder)
        files_remove(submission->folder);
    path_list_free(&submission->parts);
    path_list_free(&submission->build_words);
    path_list_free(&submission->run_words);
    path_list_free(&submission->sandbox_words);
}

/* ---- Commands and executables ---- */

/* A confined command sees the files and folders that it names, but no private folder whole. */
static void complete_command(Submission *submission, Workspace *workspace, SandboxView *view)
{
    char current[PATH_MAX];
    view->current_folder = getcwd(current, sizeof current) ? current : "/";
    for (int i = 0; i < submission->run_words.count; i++) {
        const char *word = submission->run_words.paths[i];
        char path[PATH_MAX];
        if (*word && files_make_absolute(word, path) &&
            (files_is_regular(path) ||
             (files_is_folder(path) && !sandbox_would_reveal(&workspace->sandbox, path))))
            path_list_add(&view->readable, path);
    }
    complete(submission, workspace, workspace->confinement == CONFINE_EVERYTHING ? view : NULL);
    view->current_folder = NULL;
    sandbox_view_free(view);
}

void submission_of_command(Submission *submission, char *const *argv, Workspace *workspace)
{
    begin(submission, "", workspace);
    for (char *const *word = argv; *word; word++) {
        size_t length = strlen(submission->name);
        snprintf(submission->name + length, sizeof submission->name - length, "%s%s",
                 length ? " " : "", *word);
        path_list_add(&submission->run_words, *word);
    }
    SandboxView view = {0};
    const Toolchain *toolchain = workspace->confinement == CONFINE_EVERYTHING
                                     ? workspace_toolchain(workspace, argv[0])
                                     : NULL;
    if (toolchain)
        toolchain_show(toolchain, &workspace->sandbox, &view);
    complete_command(submission, workspace, &view);
}

/* Confined, it runs by its real path, as the links that lead to it are not there. */
static void take_executable(Submission *submission, const char *path, Workspace *workspace)
{
    char program[PATH_MAX];
    if (workspace->confinement != CONFINE_EVERYTHING || !realpath(path, program))
        files_join(program, strchr(path, '/') ? "" : ".", path);
    path_list_add(&submission->run_words, program);
    complete_command(submission, workspace, &(SandboxView){0});
}

/* ---- Building ---- */

/* Runs a command as a build runs: in the submission's folder and sandbox, under the ceiling. */
static void run_tool(const Submission *submission, char *const *argv, int time_limit_ms,
                     Execution *execution)
{
    Program program = {.argv = argv,
                       .time_limit_ms = time_limit_ms,
                       .memory_ceiling_mib = submission->program.memory_ceiling_mib,
                       .folder = submission->folder,
                       .sandbox = submission->program.sandbox};
    program_run(&program, NULL, execution);
}

/* `dialect` holds flags between spaces, and `options` ends with NULL. */
static void build(const Submission *submission, const char *dialect, const char *const *options,
                  int time_limit_ms, Execution *execution)
{
    PathList argv = {0};
    for (int i = 0; i < submission->build_words.count; i++)
        path_list_add(&argv, submission->build_words.paths[i]);
    for (int i = 0; i < submission->parts.count; i++)
        path_list_add(&argv, submission->parts.paths[i]);
    char flags[sizeof submission->needed_flags];
    snprintf(flags, sizeof flags, "%s", dialect);
    for (char *rest = flags; rest && *rest;)
        path_list_add(&argv, strsep(&rest, " "));
    for (; options && *options; options++)
        path_list_add(&argv, *options);
    *execution = (Execution){.error = ENOMEM};
    if (!argv.failed)
        run_tool(submission, argv.paths, time_limit_ms, execution);
    path_list_free(&argv);
}

bool submission_rebuild(Submission *submission, const char *const *options)
{
    Execution execution;
    build(submission, submission->needed_flags, options, REBUILD_TIME_LIMIT_MS, &execution);
    return execution_succeeded(&execution);
}

/* Whether the compiler ran to its end and found fault with the source. */
static bool was_refused(const Execution *build)
{
    return !build->error && build->ending == ENDING_EXIT && build->code != 0;
}

/* If no dialect builds, the errors that are kept are the shortest. Those of a C++20 program are
 * then about its mistake, and not about all that C++17 lacks. */
static void build_in_any_dialect(Submission *submission)
{
    build(submission, "", NULL, BUILD_TIME_LIMIT_MS, &submission->build);
    for (const char *const *dialect = submission->language->dialects;
         *dialect && was_refused(&submission->build); dialect++) {
        Execution attempt;
        build(submission, *dialect, NULL, BUILD_TIME_LIMIT_MS, &attempt);
        if (execution_succeeded(&attempt))
            snprintf(submission->needed_flags, sizeof submission->needed_flags, "%s", *dialect);
        else if (!was_refused(&attempt))
            return;
        if (execution_succeeded(&attempt) || attempt.errors.total < submission->build.errors.total)
            submission->build = attempt;
    }
}

/* The files beside the main one may be drafts or unit tests that the program does not need. If it
 * does not build without them either, the errors of the first build stand. */
static void build_main_file_alone(Submission *submission)
{
    Execution together = submission->build;
    path_list_free(&submission->parts);
    build_in_any_dialect(submission);
    if (!execution_succeeded(&submission->build))
        submission->build = together;
}

/* A compiler that cannot start in the sandbox must not be taken for a mistake in the source. */
static void check_compiler(Submission *submission)
{
    const Language *language = submission->language;
    char *argv[] = {submission->build_words.paths[0], (char *)language->version_option, NULL};
    Execution execution;
    run_tool(submission, argv, BUILD_TIME_LIMIT_MS, &execution);
    if (!execution_succeeded(&execution))
        set_obstacle(submission,
                     "cannot judge '%s': %s does not work in the sandbox, which hides some file "
                     "that it needs (see --sandbox)",
                     submission->name, language->build[0]);
}

/* Adds the words of one of the language's commands, and what its tool needs to the view. */
static bool prepare_command(Submission *submission, const char *const *command, PathList *words,
                            Workspace *workspace, SandboxView *view)
{
    const char *program = command[0];
    if (!strchr(program, '/')) {
        const Toolchain *toolchain = workspace_toolchain(workspace, program);
        if (!toolchain) {
            submission_blame(submission, program, errno);
            return false;
        }
        toolchain_show(toolchain, &workspace->sandbox, view);
        program = toolchain->program;
    }
    path_list_add(words, program);
    for (const char *const *word = command + 1; *word; word++)
        path_list_add(words, strcmp(*word, WORD_SOURCE) == 0  ? submission->source
                             : strcmp(*word, WORD_CLASS) == 0 ? submission->java.main_class
                                                              : *word);
    return true;
}

static void prepare_commands(Submission *submission, const Bundle *bundle, Workspace *workspace)
{
    const Language *language = submission->language;
    SandboxView view = {.folder = submission->folder};
    if (prepare_command(submission, language->build, &submission->build_words, workspace, &view) &&
        prepare_command(submission, language->run, &submission->run_words, workspace, &view))
        complete(submission, workspace, workspace->confinement != CONFINE_NOTHING ? &view : NULL);
    if (language->has_sanitizers)
        copy_add_header_folders(bundle, &submission->build_words);
    /* Without a sandbox, the compiler may as well find whatever else the file includes. */
    if (language->has_sanitizers && !submission->confined && *bundle->origin) {
        path_list_add(&submission->build_words, "-iquote");
        path_list_add(&submission->build_words, bundle->origin);
    }
    if (submission->build_words.failed)
        set_obstacle(submission, "out of memory");
    sandbox_view_free(&view);
}

void submission_of_bundle(Submission *submission, const char *name, const Bundle *bundle, int main,
                          Workspace *workspace)
{
    begin(submission, name, workspace);
    const char *text = bundle->files[main].text.bytes;
    submission->language = bundle->files[main].language;
    submission->java = java_names(text);
    submission->opens_files = strstr(text, "fopen") || strstr(text, "freopen");
    submission->program.folder = submission->folder;

    if (files_join(submission->folder, workspace->folder, "XXXXXX") &&
        mkdtemp(submission->folder) &&
        copy_bundle(bundle, main, submission->folder, submission->source, &submission->parts))
        prepare_commands(submission, bundle, workspace);
    else
        set_obstacle(submission, "cannot copy '%s' into %s: %s", name, workspace->folder,
                     strerror(errno));
    if (*submission->obstacle)
        return;

    build_in_any_dialect(submission);
    if (was_refused(&submission->build) && submission->parts.count > 0)
        build_main_file_alone(submission);
    if (submission->confined && !execution_succeeded(&submission->build))
        check_compiler(submission);
    if (submission->build.error && !*submission->obstacle)
        submission_blame(submission, submission->language->build[0], submission->build.error);
}

/* A script that starts with #! runs as it is, unless that would take it past the sandbox. */
bool submission_is_source(const char *path, Confinement confinement)
{
    bool runs_as_it_is =
        executable_can_run(path) && (confinement == CONFINE_NOTHING || executable_is_binary(path));
    return language_of(path) && files_is_regular(path) && !runs_as_it_is;
}

static void take_source(Submission *submission, const char *path, Workspace *workspace)
{
    Bundle bundle = {0};
    if (bundle_read_alone(&bundle, path))
        submission_of_bundle(submission, path, &bundle, 0, workspace);
    else
        set_obstacle(submission, "cannot read '%s': %s", path,
                     errno == EFBIG ? SOURCE_TOO_LARGE : strerror(errno));
    bundle_free(&bundle);
}

void submission_of_file(Submission *submission, const char *path, Workspace *workspace)
{
    begin(submission, path, workspace);
    if (access(path, F_OK) != 0) {
        set_obstacle(submission, "cannot read '%s': %s", path, strerror(errno));
    } else if (submission_is_source(path, workspace->confinement)) {
        take_source(submission, path, workspace);
    } else if (executable_can_run(path)) {
        take_executable(submission, path, workspace);
    } else if (executable_lost_permission(path)) {
        set_obstacle(submission, "cannot run '%s': it is not marked as executable (see chmod +x)",
                     path);
    } else {
        set_obstacle(submission,
                     "cannot judge '%s': it is neither executable nor a source file of a known "
                     "language (put its interpreter first, as in: -- ruby sol.rb)",
                     path);
    }
}

void submission_add_output(Buffer *out, const Submission *submission, const char *bytes,
                           size_t length)
{
    const char *folder = submission->confined ? SANDBOX_FOLDER : submission->folder;
    for (Span rest = {bytes, bytes + length}; !span_is_empty(rest);) {
        bool starts_path = rest.start == bytes || is_one_of(rest.start[-1], "/ \t\n\"'(");
        if (submission->language && starts_path && span_starts_with(rest, folder) &&
            span_first((Span){rest.start + strlen(folder), rest.end}) == '/') {
            rest.start += strlen(folder) + 1;
        } else if (submission->language && span_starts_with(rest, submission->source)) {
            rest.start += strlen(submission->source);
            buffer_add(out, submission->name);
        } else {
            buffer_add_bytes(out, rest.start++, 1);
        }
    }
}
