#include "cli/judge_gradebook.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "cli/command.h"
#include "format/text/text.h"
#include "format/text/utf8.h"
#include "judge/report_csv.h"

enum { MAX_STEM_BYTES = 200 }; /* a file's name may have 255 */

static bool complain_of_writing(const char *path)
{
    complain("cannot write '%s': %s", path, strerror(errno));
    return false;
}

/* Frees the row. */
static bool append_row(Gradebook *gradebook, Buffer *row)
{
    errno = ENOMEM;
    bool written = !row->failed && fwrite(row->bytes, row->length, 1, gradebook->grades) == 1;
    buffer_free(row);
    return written || complain_of_writing(gradebook->grades_path);
}

static bool keep_earlier_grades(const Gradebook *gradebook)
{
    if (access(gradebook->grades_path, F_OK) != 0)
        return true;
    char kept[PATH_MAX];
    int number = 1;
    do {
        char name[32];
        snprintf(name, sizeof name, "grades.csv.%d", number++);
        if (!files_join(kept, gradebook->folder, name))
            return false;
    } while (access(kept, F_OK) == 0);
    if (rename(gradebook->grades_path, kept) != 0)
        return false;
    complain("the earlier grades.csv is now %s", kept);
    return true;
}

bool gradebook_open(Gradebook *gradebook, const char *folder)
{
    *gradebook = (Gradebook){.folder = folder};
    const char *path = gradebook->grades_path;
    if (files_join(gradebook->grades_path, folder, "grades.csv") && files_make_folders_for(path) &&
        keep_earlier_grades(gradebook))
        gradebook->grades = fopen(path, "wxe");
    if (!gradebook->grades)
        return complain_of_writing(path);
    setvbuf(gradebook->grades, NULL, _IONBF, 0);
    Buffer head = {0};
    report_add_csv_head(&head);
    return append_row(gradebook, &head);
}

/* The student's name, with _ for each character that Windows allows in no file's name, or that
 * grades.csv could not show as it is. */
static void make_stem(const char *student, char stem[MAX_STEM_BYTES + 1])
{
    size_t length = 0;
    for (const char *at = student; *at && length + UTF8_MAX_BYTES <= MAX_STEM_BYTES;) {
        uint32_t character = 0;
        size_t width = utf8_read(at, strlen(at), &character);
        bool is_safe = width > 0 && !is_control_character(character) && character != 0xFEFF &&
                       !is_one_of(*at, "<>:\"\\|?*;") && !(length == 0 && *at == '.');
        memcpy(stem + length, is_safe ? at : "_", is_safe ? width : 1);
        length += is_safe ? width : 1;
        at += width ? width : 1;
    }
    stem[length] = '\0';
}

/* Case is ignored, as the report may be copied to Windows or macOS. */
static bool is_taken(const Gradebook *gradebook, const char *path)
{
    for (int i = 0; i < gradebook->feedback_paths.count; i++)
        if (strcasecmp(gradebook->feedback_paths.paths[i], path) == 0)
            return true;
    return false;
}

bool gradebook_add(Gradebook *gradebook, const char *student, const Grade *grade,
                   const char *program, const Buffer *feedback)
{
    char stem[MAX_STEM_BYTES + 1];
    make_stem(student, stem);
    char name[MAX_STEM_BYTES + 32];
    snprintf(name, sizeof name, "feedback/%s.txt", stem);
    for (int number = 2; is_taken(gradebook, name); number++)
        snprintf(name, sizeof name, "feedback/%s-%d.txt", stem, number);

    char path[PATH_MAX];
    if (!path_list_add(&gradebook->feedback_paths, name) ||
        !files_join(path, gradebook->folder, name) || !files_make_folders_for(path) ||
        (unlink(path) != 0 && errno != ENOENT) || !files_create(path, feedback))
        return complain_of_writing(path);
    Buffer row = {0};
    report_add_csv_row(&row, student, grade, program, name);
    return append_row(gradebook, &row);
}

void gradebook_close(Gradebook *gradebook)
{
    if (gradebook->grades)
        fclose(gradebook->grades);
    path_list_free(&gradebook->feedback_paths);
}
