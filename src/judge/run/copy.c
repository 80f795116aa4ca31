#include "judge/run/copy.h"

#include <errno.h>
#include <stdio.h>

#include "format/text/utf8.h"
#include "judge/run/candidates.h"
#include "judge/run/java.h"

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

static bool write_copy(const SourceFile *file, const char *folder, const char *path)
{
    char target[PATH_MAX];
    Buffer text = {0};
    add_as_pasted(&text, &file->text);
    bool written = files_join(target, folder, path) && files_make_folders_for(target) &&
                   files_create(target, &text);
    buffer_free(&text);
    return written;
}

/* A compiler would take a path that starts with - or @ for an option. */
static const char *guard_for(const char *path)
{
    return *path == '-' || *path == '@' ? "./" : "";
}

static void rename_to(const SourceFile *file, const char *stem, char path[PATH_MAX])
{
    int folders = (int)(basename(file->path) - file->path);
    snprintf(path, PATH_MAX, "%s%.*s%s%s", folders ? guard_for(file->path) : "", folders,
             file->path, stem, file->language->extensions[0]);
}

/* Java's "Main (1).java" must become Main.java, even if another version has that name. */
static void choose_path(const Bundle *bundle, const SourceFile *file, bool is_main,
                        char path[PATH_MAX])
{
    if (file->language == language_of(".java")) {
        JavaNames names = java_names(file->text.bytes);
        rename_to(file, names.file, path);
        if (names.has_public_class)
            return;
    } else {
        rename_to(file, "Main", path);
    }
    if (!is_main || bundle_find(bundle, path) >= 0)
        snprintf(path, PATH_MAX, "%s%s", guard_for(file->path), file->path);
}

bool copy_bundle(const Bundle *bundle, int main, const char *folder, char source[PATH_MAX],
                 PathList *parts)
{
    const SourceFile *files = bundle->files;
    choose_path(bundle, &files[main], true, source);
    if (!write_copy(&files[main], folder, source))
        return false;

    Candidates candidates = candidates_in(bundle);
    for (int i = 0; i < bundle->count; i++) {
        if (i == main)
            continue;
        char path[PATH_MAX];
        bool is_needed = candidates_need(bundle, &candidates, main, i);
        if (is_needed)
            choose_path(bundle, &files[i], false, path);
        /* A name is taken only where Java files were renamed, by another version of that class. */
        if (!write_copy(&files[i], folder, is_needed ? path : files[i].path) && errno != EEXIST)
            return false;
        if (is_needed)
            path_list_add(parts, path);
    }
    return !parts->failed;
}

void copy_add_header_folders(const Bundle *bundle, PathList *options)
{
    for (int i = 0; i < bundle->count; i++) {
        const char *path = bundle->files[i].path;
        char option[PATH_MAX];
        snprintf(option, sizeof option, "-iquote./%.*s", (int)(basename(path) - path), path);
        if (!bundle->files[i].language && !path_list_has(options, option))
            path_list_add(options, option);
    }
}
