/* Reads the files of a zip into memory, through libarchive. The library is loaded when the first
 * zip is opened, so that neither the build nor the server's image needs it. */
#ifndef JUDGE_RUN_ZIP_H
#define JUDGE_RUN_ZIP_H

#include <limits.h>

#include "format/text/buffer.h"

typedef struct {
    struct archive *archive;
    const char *error; /* NULL until the zip proves to be unreadable */

    /* The current entry. Its path has forward slashes, and may lead anywhere, such as "../a". */
    char path[PATH_MAX];
    bool is_regular;
    bool is_folder;
} Zip;

/* By the file's extension. */
bool zip_is_named(const char *path);

/* Whether libarchive is installed. Nothing below may be called without it. */
bool zip_is_supported(void);

/* Call zip_close even if this sets the error. */
void zip_open(Zip *zip, const char *path);
void zip_close(Zip *zip);

/* Goes to the next entry without unpacking this one. False at the end, or after an error. */
bool zip_next(Zip *zip);

/* Unpacks the current entry, but stops once the text is longer than `limit`, whatever size the zip
 * claims. The text gets a final NUL, which its length leaves out. False after an error. */
bool zip_read(Zip *zip, size_t limit, Buffer *text);

#endif
