#include "cli/judge_solutions.h"

#include <errno.h>
#include <stdio.h>

#include "cli/command.h"
#include "cli/judge_operands.h"
#include "cli/output.h"
#include "judge/report.h"
#include "judge/report_json.h"
#include "judge/report_table.h"
#include "judge/run/candidates.h"
#include "judge/run/file_name.h"
#include "judge/run/zip.h"

/* ---- Finding ---- */

static bool add_solution(Solutions *solutions, const char *path, const char *root)
{
    return path_list_add(&solutions->roots, root) && path_list_add(&solutions->paths, path);
}

static bool add_candidates(Solutions *solutions, const char *root, const Bundle *bundle,
                           const Candidates *candidates)
{
    char path[PATH_MAX];
    for (int i = 0; i < bundle->skipped.count; i++)
        if (files_join(path, root, bundle->skipped.paths[i]))
            complain("skipped %s", path);
    bool added = true;
    for (int i = 0; i < candidates->count && added; i++)
        added = files_join(path, root, bundle->files[candidates->mains[i]].path) &&
                add_solution(solutions, path, root);
    for (int i = 0; i < bundle->executables.count && added; i++)
        added = add_solution(solutions, bundle->executables.paths[i], "");
    return added;
}

static bool find_in_zip(Solutions *solutions, const char *path)
{
    Bundle bundle = {0};
    bundle_read(&bundle, path);
    Candidates candidates = bundle.problem ? (Candidates){0} : candidates_in(&bundle);
    bool done = add_candidates(solutions, path, &bundle, &candidates);
    if (candidates.count == 0)
        complain("skipped %s: %s", path, bundle.problem ? bundle.problem : "it holds no program");
    bundle_free(&bundle);
    return done;
}

static bool lies_in_one_subfolder(const Bundle *bundle)
{
    const char *first = bundle->files[0].path;
    size_t length = strcspn(first, "/") + 1;
    for (int i = 1; i < bundle->count; i++)
        if (strncmp(bundle->files[i].path, first, length) != 0)
            return false;
    return true;
}

/* Returns whether the folder's source files are one program, which it then adds. If they all lie in
 * one subfolder, the program is that subfolder's, and this may be a class. */
static bool find_project(Solutions *solutions, const char *folder)
{
    Bundle bundle = {0};
    bundle_read(&bundle, folder);
    Candidates candidates = bundle.problem ? (Candidates){0} : candidates_in(&bundle);
    bool found = candidates_are_one_project(&bundle, &candidates) &&
                 !lies_in_one_subfolder(&bundle) &&
                 add_candidates(solutions, folder, &bundle, &candidates);
    for (int i = 0; found && i < bundle.count; i++)
        if (bundle.files[i].language && i != candidates.mains[0])
            complain("in %s, %s counts as a part of %s", folder, bundle.files[i].path,
                     bundle.files[candidates.mains[0]].path);
    bundle_free(&bundle);
    return found;
}

static bool find_in_folder(Solutions *solutions, const char *folder);

static bool find_in_entry(Solutions *solutions, const char *path)
{
    if (file_name_is_litter(basename(path)) || file_name_is_clutter(basename(path)))
        complain("skipped %s: " CLUTTER_REASON, path);
    else if (files_is_folder(path) && files_is_link(path))
        complain("skipped %s: a link to a folder is not followed", path);
    else if (files_is_folder(path))
        return find_in_folder(solutions, path);
    else if (zip_is_named(path))
        return find_in_zip(solutions, path);
    else if (operand_is_program_file(path))
        return add_solution(solutions, path, "");
    else if (language_is_header(path))
        complain("skipped %s: a header counts only where it is included", path);
    else
        complain("skipped %s: not a source file or an executable", path);
    return true;
}

static bool find_in_folder(Solutions *solutions, const char *folder)
{
    if (find_project(solutions, folder))
        return true;
    PathList entries = {0};
    bool done = files_list(folder, &entries);
    if (!done)
        complain("cannot read '%s': %s", folder, strerror(errno));
    else if (entries.count == 0)
        complain("skipped %s: it is empty", folder);
    for (int i = 0; i < entries.count; i++)
        done &= find_in_entry(solutions, entries.paths[i]);
    path_list_free(&entries);
    return done;
}

bool solutions_find(Solutions *solutions, char *const *operands)
{
    bool all_found = true;
    for (const char *path; (path = *operands); operands++) {
        int before = solutions->paths.count;
        if (files_is_folder(path))
            all_found &= find_in_folder(solutions, path);
        else if (zip_is_named(path) && files_is_regular(path))
            all_found &= find_in_zip(solutions, path);
        else
            all_found &= add_solution(solutions, path, "");
        if (solutions->paths.count == before) {
            complain("'%s' holds no source file or executable", path);
            all_found = false;
        }
    }
    if (solutions->paths.failed || solutions->roots.failed) {
        complain("out of memory");
        solutions_free(solutions);
    }
    return all_found;
}

void solutions_free(Solutions *solutions)
{
    path_list_free(&solutions->paths);
    path_list_free(&solutions->roots);
}

bool solutions_have_sources(const Solutions *solutions, Confinement confinement)
{
    for (int i = 0; i < solutions->paths.count; i++)
        if (*solutions->roots.paths[i] ||
            submission_is_source(solutions->paths.paths[i], confinement))
            return true;
    return false;
}

/* ---- Judging ---- */

/* Closes the judgement. Returns false if the output cannot be written. */
static bool judge_and_print(JudgeSession *session, Judgement *judgement, int name_width)
{
    Buffer *out = &session->out;
    bool is_alone = session->count == 1;
    bool is_full_report = is_alone && !session->json;
    judgement_decide(judgement, test_boards_source(&session->boards));
    /* People get the failing board at once, since a diagnosis takes many more runs. */
    bool printed = true;
    if (is_full_report && judgement_has_verdict(judgement)) {
        judge_session_clear_progress(session);
        report_add_verdict(out, judgement, output_takes_colour());
        printed = output_print(out);
    }
    if (printed)
        judgement_explain(judgement);
    judge_session_clear_progress(session);

    Grade grade = grade_of(judgement);
    session->accepted += grade_is(&grade, verdict_name(VERDICT_ACCEPTED));
    bool has_verdict = judgement_has_verdict(judgement);
    if (!has_verdict)
        complain("%s", judgement->submission.obstacle);
    if (is_full_report && has_verdict)
        report_add_explanation(out, judgement);
    else if (session->json && (has_verdict || !is_alone))
        report_add_json(out, judgement);
    else if (!is_alone)
        report_add_table_row(out, judgement->submission.name, &grade, name_width);
    judgement_close(judgement);
    return printed && output_print(out);
}

/* The folder or zip is read again now, so that only one is in memory at a time. */
static void make_from_root(Submission *submission, const char *path, const char *root,
                           Workspace *workspace)
{
    Bundle bundle = {0};
    bundle_read(&bundle, root);
    const char *inner = path + strlen(root);
    int main = bundle_find(&bundle, inner + (*inner == '/'));
    if (main >= 0)
        submission_of_bundle(submission, path, &bundle, main, workspace);
    else
        submission_of_file(submission, path, workspace); /* which says that it has gone */
    bundle_free(&bundle);
}

bool solutions_judge(const Solutions *solutions, JudgeSession *session)
{
    session->noun = "solution";
    session->count = solutions->paths.count;
    bool has_table = session->count > 1 && !session->json;
    int name_width =
        has_table ? report_add_table_head(&session->out, session->noun, &solutions->paths) : 0;
    bool printing = output_print(&session->out);
    for (; session->current < session->count && printing; session->current++) {
        const char *path = solutions->paths.paths[session->current];
        const char *root = solutions->roots.paths[session->current];
        Judgement judgement;
        judge_session_begin(session, &judgement);
        if (*root)
            make_from_root(&judgement.submission, path, root, &session->workspace);
        else
            submission_of_file(&judgement.submission, path, &session->workspace);
        printing = judge_and_print(session, &judgement, name_width);
    }
    bool all_accepted = session->accepted == session->count;
    if (has_table && printing) {
        buffer_printf(&session->out, "\n%d of %d accepted.%s\n", session->accepted, session->count,
                      all_accepted ? "" : " Judge a solution alone for its full report.");
        printing = output_print(&session->out);
    }
    return printing && all_accepted;
}

bool solutions_judge_command(char *const *command, JudgeSession *session)
{
    session->count = 1;
    Judgement judgement;
    judge_session_begin(session, &judgement);
    submission_of_command(&judgement.submission, command, &session->workspace);
    return judge_and_print(session, &judgement, 0) && session->accepted == 1;
}
