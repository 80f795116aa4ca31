#include "judge/report_feedback.h"

#include "format/text/text.h"
#include "judge/grade.h"
#include "judge/quote.h"
#include "judge/report.h"

enum { MAX_LISTED = 20 };

void feedback_add_head(Buffer *out, const char *student, int moves)
{
    buffer_add(out, "Feedback for ");
    quote_text(out, student);
    buffer_printf(out, "\nThe task: print the largest tile that at most %d move%s can make.\n",
                  moves, moves == 1 ? "" : "s");
}

static void add_list(Buffer *out, const PathList *lines)
{
    for (int i = 0; i < lines->count && i < MAX_LISTED; i++) {
        buffer_add(out, "- ");
        quote_text(out, lines->paths[i]);
        buffer_add(out, "\n");
    }
    if (lines->count > MAX_LISTED)
        buffer_printf(out, "- and %d more\n", lines->count - MAX_LISTED);
}

void feedback_add_choice(Buffer *out, const PathList *programs)
{
    buffer_printf(out,
                  "\nYou handed in %d programs, and nothing says which one counts. Please hand in "
                  "just one.\n",
                  programs->count);
    add_list(out, programs);
}

void feedback_add_judgement(Buffer *out, const Judgement *judgement)
{
    const Submission *submission = &judgement->submission;
    buffer_add(out, "\n");
    if (judgement_has_verdict(judgement)) {
        report_add_verdict(out, judgement, false);
        report_add_explanation(out, judgement);
    } else if (submission->is_missing) {
        buffer_add(out, GRADE_NO_SOLUTION ": your work cannot be judged, as ");
        quote_text(out, submission->obstacle);
        buffer_add(out,
                   ".\nHand in one program as source code, in C, C++, Java, Python, JavaScript, "
                   "Kotlin, Rust or Go.\nIf it has several files, put them in a folder or a "
                   "zip.\n");
    } else {
        /* The obstacle is for the teacher: it speaks of that machine's folders and tools. */
        buffer_add(out, GRADE_NOT_JUDGED ": ");
        quote_text(out, submission->name);
        buffer_add(out,
                   " could not be run on the grading machine.\nThat says nothing about whether "
                   "it is right.\n");
    }
}

void feedback_add_parts(Buffer *out, const Bundle *bundle, int main)
{
    PathList parts = {0};
    for (int i = 0; i < bundle->count; i++)
        if (i != main)
            path_list_add(&parts, bundle->files[i].path);
    if (parts.count > 0)
        buffer_add(out, "\nFiles that were taken for parts of the program, not for programs:\n");
    add_list(out, &parts);
    out->failed |= parts.failed;
    path_list_free(&parts);
}

void feedback_add_skipped(Buffer *out, const PathList *skipped)
{
    if (skipped->count > 0)
        buffer_add(out, "\nFiles that were not used:\n");
    add_list(out, skipped);
}

static bool is_name_part(char c)
{
    return is_letter(c) || is_digit(c) || is_one_of(c, "_-.") || (unsigned char)c >= 0x80;
}

/* The length of the longest of the folders with which the text starts, or 0. */
static size_t match_folder(Span text, const PathList *folders)
{
    size_t longest = 0;
    for (int i = 0; i < folders->count; i++) {
        size_t length = strlen(folders->paths[i]);
        if (length > longest && length > strlen("/") && span_starts_with(text, folders->paths[i]) &&
            !is_name_part(span_first((Span){text.start + length, text.end})))
            longest = length;
    }
    return longest;
}

void feedback_hide_folders(Buffer *text, const PathList *folders)
{
    Buffer hidden = {.failed = text->failed || folders->failed};
    for (Span rest = buffer_from(text, 0); !span_is_empty(rest);) {
        bool starts_path = rest.start == text->bytes || !is_name_part(rest.start[-1]);
        size_t length = starts_path ? match_folder(rest, folders) : 0;
        if (length)
            buffer_add(&hidden, "...");
        else
            buffer_add_bytes(&hidden, rest.start, 1);
        rest.start += length ? length : 1;
    }
    buffer_free(text);
    *text = hidden;
}
