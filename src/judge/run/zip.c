#include "judge/run/zip.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

#include "judge/run/file_name.h"
#include "judge/run/files.h"

enum { ARCHIVE_OK = 0, ARCHIVE_EOF = 1, ARCHIVE_WARN = -20 };

struct archive_entry;

/* libarchive's functions, without their prefix "archive_". The number in the library's file name
 * fixes their types. */
static struct {
    struct archive *(*read_new)(void);
    int (*read_support_format_zip_seekable)(struct archive *);
    int (*read_open_filename)(struct archive *, const char *, size_t);
    int (*read_next_header)(struct archive *, struct archive_entry **);
    ssize_t (*read_data)(struct archive *, void *, size_t);
    int (*read_has_encrypted_entries)(struct archive *);
    int (*read_free)(struct archive *);
    const char *(*entry_pathname)(struct archive_entry *);
    mode_t (*entry_filetype)(struct archive_entry *);
} library;

#define LOAD(handle, name) (library.name = dlsym(handle, "archive_" #name))

/* libarchive gives names in the locale's encoding, and loses those that do not fit. */
static locale_t utf8_locale;

bool zip_is_named(const char *path)
{
    return strcasecmp(files_extension(path), ".zip") == 0;
}

bool zip_is_supported(void)
{
    static void *handle;
    if (!handle) {
        handle = dlopen("libarchive.so.13", RTLD_NOW);
        utf8_locale = handle ? newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL) : NULL;
    }
    return handle && LOAD(handle, read_new) && LOAD(handle, read_support_format_zip_seekable) &&
           LOAD(handle, read_open_filename) && LOAD(handle, read_next_header) &&
           LOAD(handle, read_data) && LOAD(handle, read_has_encrypted_entries) &&
           LOAD(handle, read_free) && LOAD(handle, entry_pathname) && LOAD(handle, entry_filetype);
}

static bool fail(Zip *zip)
{
    zip->error = "the zip is damaged, or packed in a way that cannot be read";
    return false;
}

void zip_open(Zip *zip, const char *path)
{
    uselocale(utf8_locale);
    *zip = (Zip){.archive = library.read_new()};
    if (!zip->archive || library.read_support_format_zip_seekable(zip->archive) != ARCHIVE_OK ||
        library.read_open_filename(zip->archive, path, BUFSIZ) != ARCHIVE_OK)
        fail(zip);
}

void zip_close(Zip *zip)
{
    library.read_free(zip->archive);
    uselocale(LC_GLOBAL_LOCALE);
}

bool zip_next(Zip *zip)
{
    struct archive_entry *entry = NULL;
    int status = zip->error ? ARCHIVE_EOF : library.read_next_header(zip->archive, &entry);
    if (status == ARCHIVE_EOF)
        return false;
    const char *path = status >= ARCHIVE_WARN ? library.entry_pathname(entry) : NULL;
    if (!path)
        return fail(zip);
    file_name_normalize(path, zip->path);
    for (char *backslash; (backslash = strchr(zip->path, '\\'));)
        *backslash = '/';
    mode_t type = library.entry_filetype(entry);
    zip->is_folder = S_ISDIR(type) || !*basename(zip->path);
    zip->is_regular = S_ISREG(type);
    return true;
}

bool zip_read(Zip *zip, size_t limit, Buffer *text)
{
    char chunk[BUFSIZ];
    ssize_t count = 0;
    while (text->length <= limit && !text->failed &&
           (count = library.read_data(zip->archive, chunk, sizeof chunk)) > 0)
        buffer_add_bytes(text, chunk, (size_t)count);
    if (count < 0 && library.read_has_encrypted_entries(zip->archive) > 0) {
        zip->error = "the zip needs a password";
        return false;
    }
    if (count < 0 || !buffer_reserve(text, 1))
        return fail(zip);
    text->bytes[text->length] = '\0';
    return true;
}
