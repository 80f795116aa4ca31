#include "judge/run/submission.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/text/text.h"
#include "format/text/utf8.h"
#include "judge/run/files.h"
#include "judge/run/program.h"

static bool starts_as_program(const char *path)
{
    char start[4] = "";
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool is_readable = file >= 0 && read(file, start, sizeof start) >= 0;
    close(file);
    return !is_readable || memcmp(start, "#!", 2) == 0 || memcmp(start, "\177ELF", 4) == 0;
}

bool submission_is_executable(const char *path)
{
    return files_is_regular(path) && access(path, X_OK) == 0 && starts_as_program(path);
}

/* Archives and uploads often drop the permission to run. Object files start alike. */
static bool lost_permission(const char *path)
{
    const char *extension = files_extension(path);
    return (!*extension || strcmp(extension, ".out") == 0) && files_is_regular(path) &&
           access(path, X_OK) != 0 && starts_as_program(path);
}

bool submission_is_file(const char *path)
{
    return language_of(path) || submission_is_executable(path) || lost_permission(path);
}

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
    if (submission->language)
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

void submission_of_command(Submission *submission, char *const *argv, int time_limit_ms)
{
    *submission = (Submission){.program = {.argv = argv, .time_limit_ms = time_limit_ms}};
    for (size_t length = 0; *argv; argv++, length = strlen(submission->name))
        snprintf(submission->name + length, sizeof submission->name - length, "%s%s",
                 length ? " " : "", *argv);
}

/* ---- Building ---- */

/* Returns how many words it wrote. */
static int fill_in(Submission *submission, const char *const *command, char **argv)
{
    int count = 0;
    for (const char *word; (word = command[count]); count++)
        argv[count] = strcmp(word, WORD_ORIGIN) == 0   ? submission->origin
                      : strcmp(word, WORD_SOURCE) == 0 ? submission->source
                      : strcmp(word, WORD_CLASS) == 0  ? submission->java.main_class
                                                       : (char *)word;
    argv[count] = NULL;
    return count;
}

static void build(Submission *submission, const char *const *options, Execution *execution)
{
    char *argv[2 * MAX_COMMAND_WORDS];
    fill_in(submission, options, argv + fill_in(submission, submission->language->build, argv));
    program_run(&(Program){.argv = argv,
                           .time_limit_ms = BUILD_TIME_LIMIT_MS,
                           .folder = submission->folder},
                NULL, execution);
}

bool submission_rebuild(Submission *submission, const char *const *options)
{
    Execution execution;
    build(submission, options, &execution);
    return !execution.error && execution.ending == ENDING_EXIT && execution.code == 0;
}

/* An online judge gets the source pasted as text. So a byte order mark, or comments in a local
 * encoding, must not fail the build here, as they would with javac or Python. */
static void add_as_pasted(Buffer *out, const Buffer *source)
{
    size_t at = strncmp(source->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (at < source->length) {
        uint32_t character = 0;
        size_t width = utf8_read(source->bytes + at, source->length - at, &character);
        buffer_add_bytes(out, width ? source->bytes + at : "_", width ? width : 1);
        at += width ? width : 1;
    }
}

static bool copy_source(Submission *submission, const Buffer *source, const char *workspace)
{
    const char *extension = submission->language->extensions[0];
    submission->java = java_names(strcmp(extension, ".java") == 0 ? source->bytes : "");
    snprintf(submission->source, sizeof submission->source, "%s%s", submission->java.file,
             extension);
    submission->opens_files = strstr(source->bytes, "fopen") || strstr(source->bytes, "freopen");
    snprintf(submission->folder, sizeof submission->folder, "%s/build", workspace);

    char path[sizeof submission->folder + sizeof submission->source];
    snprintf(path, sizeof path, "%s/%s", submission->folder, submission->source);
    Buffer copy = {0};
    add_as_pasted(&copy, source);
    bool copied = mkdir(submission->folder, S_IRWXU) == 0 && files_create(path, &copy);
    buffer_free(&copy);
    return copied;
}

static void build_source(Submission *submission, const char *workspace)
{
    const char *path = submission->name;
    Buffer source = {0};
    if (!files_read(path, MAX_SOURCE_BYTES, &source) || !realpath(path, submission->origin))
        set_obstacle(submission, "cannot read '%s': %s", path,
                     errno == EFBIG ? "a source file may have 1 MiB at most" : strerror(errno));
    else if (!copy_source(submission, &source, workspace))
        set_obstacle(submission, "cannot copy '%s' into %s: %s", path, workspace, strerror(errno));
    buffer_free(&source);
    if (*submission->obstacle)
        return;

    strrchr(submission->origin, '/')[1] = '\0';
    build(submission, (const char *[]){NULL}, &submission->build);
    if (submission->build.error)
        submission_blame(submission, submission->language->build[0], submission->build.error);
    fill_in(submission, submission->language->run, submission->argv);
    submission->program.folder = submission->folder;
}

void submission_of_file(Submission *submission, const char *path, const char *workspace,
                        int time_limit_ms)
{
    *submission =
        (Submission){.program = {.argv = submission->argv, .time_limit_ms = time_limit_ms}};
    snprintf(submission->name, sizeof submission->name, "%s", path);
    if (access(path, F_OK) != 0) {
        set_obstacle(submission, "cannot read '%s': %s", path, strerror(errno));
    } else if (submission_is_executable(path)) {
        snprintf(submission->origin, sizeof submission->origin, "%s%s",
                 strchr(path, '/') ? "" : "./", path);
        submission->argv[0] = submission->origin;
    } else if (files_is_regular(path) && (submission->language = language_of(path))) {
        build_source(submission, workspace);
    } else if (lost_permission(path)) {
        set_obstacle(submission, "cannot run '%s': it is not marked as executable (see chmod +x)",
                     path);
    } else {
        set_obstacle(submission,
                     "cannot judge '%s': it is neither executable nor a source file of a known "
                     "language (put its interpreter first, as in: -- ruby sol.rb)",
                     path);
    }
}

void submission_close(Submission *submission)
{
    if (*submission->folder)
        files_remove(submission->folder);
}

void submission_add_output(Buffer *out, const Submission *submission, const char *bytes,
                           size_t length)
{
    for (Span rest = {bytes, bytes + length}; !span_is_empty(rest);) {
        if (submission->language && span_starts_with(rest, submission->folder)) {
            rest.start += strlen(submission->folder);
            rest.start += span_first(rest) == '/';
        } else if (submission->language && span_starts_with(rest, submission->source)) {
            rest.start += strlen(submission->source);
            buffer_add(out, submission->name);
        } else {
            buffer_add_bytes(out, rest.start++, 1);
        }
    }
}
