#include "judge/run/bundle.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "judge/run/executable.h"
#include "judge/run/file_name.h"
#include "judge/run/tokens.h"
#include "judge/run/zip.h"

#define TOO_MUCH_SOURCE "it holds more than 200 source files, or more than 16 MiB of them"

static bool is_source(const char *path)
{
    return language_of(path) || language_is_header(path);
}

int bundle_find(const Bundle *bundle, const char *path)
{
    for (int i = 0; i < bundle->count; i++)
        if (strcmp(bundle->files[i].path, path) == 0)
            return i;
    return -1;
}

/* Takes the text over, unless the bundle is full. */
static void add_file(Bundle *bundle, const char *path, Buffer *text)
{
    bundle->bytes += text->length;
    if (bundle->count == MAX_BUNDLE_SOURCES || bundle->bytes > MAX_BUNDLE_BYTES) {
        bundle->problem = TOO_MUCH_SOURCE;
        return;
    }
    char *copy = strdup(path);
    if (!copy) {
        bundle->problem = strerror(errno);
        return;
    }
    bundle->files[bundle->count++] = (SourceFile){copy, language_of(path), *text};
    *text = (Buffer){0};
}

void bundle_free(Bundle *bundle)
{
    for (int i = 0; i < bundle->count; i++) {
        free(bundle->files[i].path);
        buffer_free(&bundle->files[i].text);
    }
    path_list_free(&bundle->skipped);
    path_list_free(&bundle->executables);
}

/* ---- Folders and zips ---- */

void bundle_skip(Bundle *bundle, const char *path, const char *reason)
{
    char line[2 * MAX_BUNDLE_PATH];
    snprintf(line, sizeof line, "%.*s: %s", MAX_BUNDLE_PATH, path, reason);
    /* A zip lists a folder of clutter once for each file in it. */
    PathList *skipped = &bundle->skipped;
    if (skipped->count == 0 || strcmp(skipped->paths[skipped->count - 1], line) != 0)
        path_list_add(skipped, line);
}

/* Returns whether the path leads into litter or clutter. Only clutter is worth a mention. */
static bool skip_clutter(Bundle *bundle, const char *path)
{
    for (const char *name = path; *name; name += strspn(name, "/")) {
        size_t start = (size_t)(name - path);
        name += strcspn(name, "/");
        char leading[PATH_MAX];
        snprintf(leading, sizeof leading, "%.*s", (int)(name - path), path);
        if (file_name_is_litter(leading + start))
            return true;
        if (file_name_is_clutter(leading + start)) {
            bundle_skip(bundle, leading, CLUTTER_REASON);
            return true;
        }
    }
    return false;
}

/* Counts a file or folder against the limits, and returns whether to look at it. */
static bool admit(Bundle *bundle, const char *path)
{
    if (++bundle->entries > MAX_BUNDLE_ENTRIES)
        bundle->problem = "it holds more than 20000 files";
    else if (bundle->bytes > MAX_BUNDLE_BYTES)
        bundle->problem = TOO_MUCH_SOURCE;
    else if (strlen(path) > MAX_BUNDLE_PATH)
        bundle->problem = "it holds a path of more than 1000 bytes";
    return !bundle->problem;
}

static void add_source(Bundle *bundle, const char *path, Buffer *text)
{
    if (text->length > MAX_SOURCE_BYTES) {
        bundle->bytes += text->length; /* so that a zip cannot have any number of them unpacked */
        bundle_skip(bundle, path, SOURCE_TOO_LARGE);
    } else if (text->bytes[strspn(text->bytes, " \t\r\n")] == '\0') {
        bundle_skip(bundle, path, "it holds no code");
    } else if (bundle_find(bundle, path) >= 0) {
        bundle->problem = "it holds two source files with one path";
    } else {
        add_file(bundle, path, text);
    }
}

static bool leads_outside(const char *path)
{
    return *path == '/' || strncmp(path, "../", 3) == 0 || strstr(path, "/../");
}

static void read_zip_entry(Bundle *bundle, Zip *zip, const char *prefix)
{
    char path[PATH_MAX];
    files_join(path, prefix, zip->path + (strncmp(zip->path, "./", 2) == 0 ? 2 : 0));
    if (leads_outside(zip->path))
        bundle->problem = "a path in the zip leads outside it";
    if (!admit(bundle, path) || zip->is_folder || skip_clutter(bundle, path))
        return;
    Buffer text = {0};
    if (!zip->is_regular)
        bundle_skip(bundle, path, "a link is not followed");
    else if (zip_is_named(path))
        bundle_skip(bundle, path, "a zip inside a zip is not opened");
    else if (!is_source(path))
        bundle_skip(bundle, path, "not a source file");
    else if (zip_read(zip, MAX_SOURCE_BYTES, &text))
        add_source(bundle, path, &text);
    buffer_free(&text);
}

static void read_zip(Bundle *bundle, const char *on_disk, const char *prefix)
{
    if (!zip_is_supported()) {
        bundle->problem = "opening a zip needs libarchive, which is not installed";
        bundle->lacks_library = true;
        return;
    }
    Zip zip;
    zip_open(&zip, on_disk);
    while (!bundle->problem && zip_next(&zip))
        read_zip_entry(bundle, &zip, prefix);
    if (zip.error)
        bundle->problem = zip.error;
    zip_close(&zip);
}

static void read_source(Bundle *bundle, const char *on_disk, const char *path)
{
    Buffer text = {0};
    if (files_read(on_disk, MAX_SOURCE_BYTES, &text) || errno == EFBIG)
        add_source(bundle, path, &text);
    else
        bundle_skip(bundle, path, strerror(errno));
    buffer_free(&text);
}

static void read_file(Bundle *bundle, const char *on_disk, const char *path)
{
    if (!files_is_regular(on_disk))
        bundle_skip(bundle, path, "not an ordinary file");
    else if (is_source(path) && !executable_is_binary(on_disk))
        read_source(bundle, on_disk, path);
    else if (executable_can_run(on_disk))
        path_list_add(&bundle->executables, on_disk);
    else if (executable_lost_permission(on_disk))
        bundle_skip(bundle, path, "not marked as executable");
    else
        bundle_skip(bundle, path, "not a source file");
}

static void read_folder(Bundle *bundle, const char *on_disk, const char *prefix)
{
    PathList entries = {0};
    if (!files_list(on_disk, &entries))
        bundle_skip(bundle, *prefix ? prefix : ".", strerror(errno));
    else if (entries.count == 0 && *prefix)
        bundle_skip(bundle, prefix, "it is empty");
    for (int i = 0; i < entries.count && !bundle->problem; i++) {
        const char *entry = entries.paths[i];
        char name[PATH_MAX];
        char path[PATH_MAX];
        file_name_normalize(basename(entry), name);
        files_join(path, prefix, name);
        if (!admit(bundle, path) || skip_clutter(bundle, path))
            continue;
        if (files_is_link(entry))
            bundle_skip(bundle, path, "a link is not followed");
        else if (files_is_folder(entry))
            read_folder(bundle, entry, path);
        else if (zip_is_named(entry) && files_is_regular(entry))
            read_zip(bundle, entry, path);
        else
            read_file(bundle, entry, path);
    }
    path_list_free(&entries);
}

void bundle_read(Bundle *bundle, const char *path)
{
    char name[PATH_MAX];
    file_name_normalize(basename(path), name);
    if (files_is_folder(path))
        read_folder(bundle, path, "");
    else if (zip_is_named(path) && files_is_regular(path))
        read_zip(bundle, path, "");
    else
        read_file(bundle, path, name);
}

/* ---- A file and what it brings along ---- */

/* Until make_paths_relative, the paths in the bundle are absolute. */
static void bring_along(Bundle *bundle, const char *path)
{
    if (!files_is_regular(path) || bundle_find(bundle, path) >= 0)
        return;
    const Language *language = language_of(path);
    Buffer text = {0};
    /* A file with a main function may be another student's solution. */
    if (files_read(path, MAX_SOURCE_BYTES, &text) &&
        (!language || language->parts == PARTS_IMPORTED || !tokens_have_main(text.bytes)))
        add_file(bundle, path, &text);
    bundle->bytes += text.length; /* what is read in vain counts too */
    buffer_free(&text);
}

/* A header or a source file of C or C++ may lie anywhere. A file of no language, such as
 * moves.def, must lie beside the main one, or a program could include any of the user's files. */
static bool may_include(const Bundle *bundle, const char *path)
{
    if (language_of(path))
        return language_of(path)->has_sanitizers;
    char beside[PATH_MAX];
    return language_is_header(path) ||
           (*basename(path) != '.' && files_join(beside, bundle->origin, basename(path)) &&
            strcmp(beside, path) == 0);
}

static void bring_includes(Bundle *bundle, const SourceFile *file)
{
    for (Span name = tokens_next_include(file->text.bytes);
         !span_is_empty(name) && admit(bundle, ""); name = tokens_next_include(name.end)) {
        char named[PATH_MAX];
        char path[PATH_MAX];
        snprintf(named, sizeof named, "%.*s%.*s", (int)(basename(file->path) - file->path),
                 file->path, (int)span_length(name), name.start);
        if (realpath(named, path) && may_include(bundle, path))
            bring_along(bundle, path);
    }
}

static void bring_modules(Bundle *bundle, const SourceFile *file)
{
    PathList entries = {0};
    files_list(bundle->origin, &entries);
    for (int i = 0; i < entries.count; i++) {
        const char *path = entries.paths[i];
        const Language *language = language_of(path);
        if (language && strcmp(language->name, file->language->name) == 0 && !files_is_link(path) &&
            tokens_import(buffer_from(&file->text, 0), files_stem(path)))
            bring_along(bundle, path);
    }
    path_list_free(&entries);
}

/* Makes the paths start from the deepest folder that holds all the files. */
static void make_paths_relative(Bundle *bundle)
{
    char root[PATH_MAX];
    memcpy(root, bundle->origin, sizeof root);
    for (int i = 1; i < bundle->count; i++)
        while (!files_is_within(bundle->files[i].path, root))
            files_cut_name(root);
    size_t length = strcmp(root, "/") == 0 ? 1 : strlen(root) + 1;
    for (int i = 0; i < bundle->count; i++) {
        char *path = bundle->files[i].path;
        memmove(path, path + length, strlen(path + length) + 1);
    }
}

bool bundle_read_alone(Bundle *bundle, const char *path)
{
    char real[PATH_MAX];
    Buffer text = {0};
    if (realpath(path, real) && files_read(path, MAX_SOURCE_BYTES, &text))
        add_file(bundle, real, &text);
    buffer_free(&text);
    if (bundle->count == 0)
        return false;

    const Language *language = language_of(path); /* a link's name counts, not its target's */
    bundle->files[0].language = language;
    memcpy(bundle->origin, real, sizeof real);
    files_cut_name(bundle->origin);
    bool is_script = language->parts == PARTS_IMPORTED && executable_can_run(path);
    for (int i = 0; i < bundle->count; i++) {
        if (language->has_sanitizers)
            bring_includes(bundle, &bundle->files[i]);
        else if (is_script)
            bring_modules(bundle, &bundle->files[i]);
    }
    make_paths_relative(bundle);
    return true;
}
