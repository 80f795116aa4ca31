#include "cli/judge_class.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/command.h"
#include "cli/judge_gradebook.h"
#include "cli/output.h"
#include "judge/report_feedback.h"
#include "judge/report_json.h"
#include "judge/report_table.h"
#include "judge/run/candidates.h"
#include "judge/run/file_name.h"
#include "judge/run/zip.h"

enum { MAX_JUDGED_PROGRAMS = 4 }; /* of one student */

typedef struct {
    const char *entry; /* its path on disk */
    const char *name;
    Bundle bundle;
    Candidates candidates;
    PathList programs; /* the names of the candidates, or if there is none, of the executables */

    int outcomes; /* how many judgements the grade stands for */
    Grade grade;
    Buffer program_cell;
    Buffer feedback;
} Student;

/* ---- One student ---- */

/* A program is named from the student's entry on, as "kim/sol.c", so as to show no more of the
 * teacher's folders. */
static void add_program(Student *student, const char *inner_path)
{
    char name[PATH_MAX];
    bool has_inside = files_is_folder(student->entry) || zip_is_named(student->entry);
    path_list_add(&student->programs,
                  has_inside && files_join(name, student->name, inner_path) ? name : student->name);
}

/* An executable beside source files is taken to be built from them, and is only mentioned. */
static void find_programs(Student *student)
{
    Bundle *bundle = &student->bundle;
    bundle_read(bundle, student->entry);
    if (bundle->problem)
        return;
    student->candidates = candidates_in(bundle);
    for (int i = 0; i < student->candidates.count; i++)
        add_program(student, bundle->files[student->candidates.mains[i]].path);
    for (int i = 0; i < bundle->executables.count; i++) {
        const char *inner = bundle->executables.paths[i] + strlen(student->entry);
        char normal[PATH_MAX];
        file_name_normalize(inner + (*inner == '/'), normal);
        if (student->candidates.count == 0) {
            add_program(student, normal);
        } else {
            bundle_skip(bundle, normal, "an executable counts only if there is no source code");
            complain("%s: passed over the executable %s, as there is source code", student->name,
                     normal);
        }
    }
}

/* Takes a finished judgement into the student's grade and feedback, and closes it. */
static void take_judgement(JudgeSession *session, Student *student, Judgement *judgement)
{
    Grade grade = grade_of(judgement);
    student->grade = student->outcomes++ ? grade_of_either(&student->grade, &grade) : grade;
    feedback_add_judgement(&student->feedback, judgement);
    if (session->json)
        report_add_json(&session->out, judgement);
    judge_session_clear_progress(session);
    if (!judgement_has_verdict(judgement))
        complain("%s: %s", student->name, judgement->submission.obstacle);
    judgement_close(judgement);
}

static void judge_program(JudgeSession *session, Student *student, int index)
{
    const char *name = student->programs.paths[index];
    Judgement judgement;
    Submission *submission = &judgement.submission;
    judge_session_begin(session, &judgement);
    if (student->candidates.count > 0) {
        submission_of_bundle(submission, name, &student->bundle, student->candidates.mains[index],
                             &session->workspace);
    } else {
        /* The feedback hides the class's real path, should the program print its own name. */
        const char *path = student->bundle.executables.paths[index];
        char absolute[PATH_MAX];
        submission_of_file(submission, files_make_absolute(path, absolute) ? absolute : path,
                           &session->workspace);
        snprintf(submission->name, sizeof submission->name, "%s", name);
    }
    judgement_decide(&judgement, test_boards_source(&session->boards));
    judgement_explain(&judgement);

    buffer_printf(&student->program_cell, "%s%s", index ? " | " : "", name);
    if (student->programs.count > 1) {
        buffer_printf(&student->program_cell, " (%s)", grade_of(&judgement).verdict);
        buffer_printf(&student->feedback, "\n==== Program %d of %d ====\n", index + 1,
                      student->programs.count);
    }
    take_judgement(session, student, &judgement);
}

static void say_why_not(const Student *student, char *reason, size_t size)
{
    const Bundle *bundle = &student->bundle;
    if (bundle->problem)
        snprintf(reason, size, "%s", bundle->problem);
    else if (student->programs.count > 0)
        snprintf(reason, size, "it holds too many programs to judge each");
    else if (bundle->count > 0)
        snprintf(reason, size, "it holds headers, but no program");
    else if (bundle->skipped.count == 1)
        snprintf(reason, size, "it holds no program (%.300s)", bundle->skipped.paths[0]);
    else
        snprintf(reason, size, "it holds no program");
}

static void judge_nothing(JudgeSession *session, Student *student)
{
    const Bundle *bundle = &student->bundle;
    Judgement judgement;
    Submission *submission = &judgement.submission;
    judge_session_begin(session, &judgement);
    snprintf(submission->name, sizeof submission->name, "%s", student->name);
    say_why_not(student, submission->obstacle, sizeof submission->obstacle);
    submission->is_missing = !bundle->lacks_library;
    for (int i = 0; i < student->programs.count && i < MAX_JUDGED_PROGRAMS; i++)
        buffer_printf(&student->program_cell, "%s | ", student->programs.paths[i]);
    if (student->programs.count > 0)
        buffer_printf(&student->program_cell, "and %d more",
                      student->programs.count - MAX_JUDGED_PROGRAMS);
    take_judgement(session, student, &judgement);
}

static void hide_teachers_folders(const Workspace *workspace, Buffer *feedback)
{
    for (int i = 0; i < workspace->tool_names.count; i++)
        feedback_hide_folders(feedback, &workspace->toolchains[i].folders);
    feedback_hide_folders(feedback, &workspace->sandbox.private_folders);
}

static void judge_student(JudgeSession *session, Student *student)
{
    find_programs(student);
    int count = student->programs.count;
    feedback_add_head(&student->feedback, student->name, session->options.reference->moves);
    if (count > 1)
        feedback_add_choice(&student->feedback, &student->programs);
    if (count == 0 || count > MAX_JUDGED_PROGRAMS)
        judge_nothing(session, student);
    else
        for (int i = 0; i < count; i++)
            judge_program(session, student, i);
    if (student->candidates.count == 1)
        feedback_add_parts(&student->feedback, &student->bundle, student->candidates.mains[0]);
    feedback_add_skipped(&student->feedback, &student->bundle.skipped);
    hide_teachers_folders(&session->workspace, &student->feedback);

    buffer_add_bytes(&student->program_cell, "", 1);
    student->feedback.failed |= student->program_cell.failed || student->programs.failed;
    if (count > 1 && !student->feedback.failed)
        complain("%s: several programs: %s", student->name, student->program_cell.bytes);
}

static void student_free(Student *student)
{
    bundle_free(&student->bundle);
    path_list_free(&student->programs);
    buffer_free(&student->program_cell);
    buffer_free(&student->feedback);
}

/* ---- The class ---- */

typedef struct {
    PathList entries;
    PathList names;
} Roster;

/* Whether an entry of the class is the report's folder, or was made to hold it. */
static bool is_report(const char *entry, const char *report_folder)
{
    char real_entry[PATH_MAX];
    char real_report[PATH_MAX];
    return realpath(entry, real_entry) && realpath(report_folder, real_report) &&
           files_is_within(real_report, real_entry);
}

static bool read_roster(Roster *roster, const char *class_folder, const char *report_folder)
{
    PathList entries = {0};
    bool listed = files_list(class_folder, &entries);
    for (int i = 0; i < entries.count && listed; i++) {
        const char *entry = entries.paths[i];
        char name[PATH_MAX];
        file_name_normalize(basename(entry), name);
        if (file_name_is_litter(name))
            complain("skipped %s: the system's own, and no student's", entry);
        else if (is_report(entry, report_folder))
            complain("skipped %s: it holds the report", entry);
        else
            listed = path_list_add(&roster->entries, entry) && path_list_add(&roster->names, name);
    }
    if (!listed)
        complain("cannot read '%s': %s", class_folder, strerror(errno));
    else if (roster->entries.count == 0)
        complain("'%s' holds no student's work", class_folder);
    path_list_free(&entries);
    return listed && roster->entries.count > 0;
}

static bool grade_roster(const Roster *roster, Gradebook *gradebook, JudgeSession *session)
{
    Buffer *out = &session->out;
    session->noun = "student";
    session->count = roster->entries.count;
    int name_width = session->json ? 0 : report_add_table_head(out, session->noun, &roster->names);
    bool writing = output_print(out);
    for (; session->current < session->count && writing; session->current++) {
        Student student = {.entry = roster->entries.paths[session->current],
                           .name = roster->names.paths[session->current]};
        if (!session->shows_progress)
            complain("student %d of %d: %s", session->current + 1, session->count, student.name);
        judge_student(session, &student);
        session->accepted += grade_is(&student.grade, verdict_name(VERDICT_ACCEPTED));
        if (!session->json)
            report_add_table_row(out, student.name, &student.grade, name_width);
        writing = gradebook_add(gradebook, student.name, &student.grade, student.program_cell.bytes,
                                &student.feedback) &&
                  output_print(out);
        student_free(&student);
    }
    if (writing && !session->json)
        buffer_printf(out, "\n%d of %d accepted. The grades are in %s.\n", session->accepted,
                      session->count, gradebook->grades_path);
    return writing && output_print(out) && session->accepted == session->count;
}

bool class_judge(const char *class_folder, const char *report_folder, JudgeSession *session)
{
    Roster roster = {0};
    Gradebook gradebook = {0};
    bool ready = read_roster(&roster, class_folder, report_folder) &&
                 gradebook_open(&gradebook, report_folder);
    sandbox_hide(&session->workspace.sandbox, report_folder);
    bool all_accepted = ready && grade_roster(&roster, &gradebook, session);
    gradebook_close(&gradebook);
    path_list_free(&roster.entries);
    path_list_free(&roster.names);
    return all_accepted;
}
