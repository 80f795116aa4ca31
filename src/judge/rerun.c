#include "judge/rerun.h"

#include <stdio.h>
#include <stdlib.h>

#include "format/text/text.h"

enum { SAMPLE_SIZE = 6 };

typedef struct {
    int count;
    const Attempt *attempts[SAMPLE_SIZE];
} AttemptSample;

/* Successes that need no move would hardly run the faulty code. */
static bool is_sampled(const Attempt *attempt, Verdict verdict)
{
    return attempt->verdict == verdict &&
           (verdict != VERDICT_ACCEPTED || attempt->solution.length > 0);
}

/* Evenly spaced attempts with the verdict, after those that the sample has. */
static void fill_sample(AttemptSample *sample, const Evidence *evidence, Verdict verdict)
{
    int total = 0;
    for (int i = 0; i < evidence->count; i++)
        total += is_sampled(&evidence->attempts[i], verdict);
    int stride = total / (SAMPLE_SIZE - sample->count) + 1;
    for (int i = evidence->count - 1, met = 0; i >= 0; i--)
        if (is_sampled(&evidence->attempts[i], verdict) && met++ % stride == 0)
            sample->attempts[sample->count++] = &evidence->attempts[i];
}

/* The board of the report comes first. Each further run of a hang would take the whole limit. */
static AttemptSample sample_failures(const Evidence *evidence)
{
    AttemptSample sample = {1, {&evidence->failure}};
    if (evidence->failure.verdict != VERDICT_TIME_LIMIT)
        fill_sample(&sample, evidence, evidence->failure.verdict);
    return sample;
}

bool rerun_finds_changes(Trial *trial, Observations *observations)
{
    AttemptSample sample = sample_failures(&trial->evidence);
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        const Attempt *before = sample.attempts[i % sample.count];
        Execution execution;
        Attempt again = trial_try(trial, &before->square, &execution);
        if (!trial_goes_on(trial))
            return false;
        if (again.verdict != before->verdict || again.got != before->got) {
            observations_add(observations, "Its answer to one board differs from run to run.");
            return true;
        }
    }
    return false;
}

/* ---- Sanitizers ---- */

/* Copies what follows the marker, up to one of the `ends`. False if the marker is not there. */
static bool copy_after(const char *text, const char *marker, const char *ends, char *copy,
                       size_t size)
{
    const char *found = strstr(text, marker);
    if (!found)
        return false;
    found += strlen(marker);
    snprintf(copy, size, "%.*s", (int)strcspn(found, ends), found);
    return true;
}

/* Writes what a sanitizer said and of which line, such as "sol.c:12: division by zero". */
static bool read_complaint(const Submission *submission, const Recording *errors, char *complaint)
{
    char text[RECORDING_SIZE + 1];
    snprintf(text, sizeof text, "%.*s", (int)errors->length, errors->bytes);
    char what[DETAIL_SIZE / 2];
    if (!copy_after(text, ": runtime error: ", "\n", what, sizeof what) &&
        !copy_after(text, "ERROR: AddressSanitizer: ", " :\n", what, sizeof what) &&
        !copy_after(text, "SUMMARY: AddressSanitizer: ", " :\n", what, sizeof what) &&
        !(strstr(text, "/c++/") && copy_after(text, "Assertion ", "\n", what, sizeof what)))
        return false;
    /* An address would make the report differ from run to run. */
    for (char *address; (address = strstr(what, " 0x"));) {
        const char *rest = address + 1 + strcspn(address + 1, " ");
        memmove(address, rest, strlen(rest) + 1);
    }

    char line[16];
    if (copy_after(text, submission->source, " \n", line, sizeof line) && line[0] == ':')
        snprintf(complaint, DETAIL_SIZE, "%.60s:%ld: %s", basename(submission->name),
                 strtol(line + 1, NULL, 10), what);
    else
        snprintf(complaint, DETAIL_SIZE, "%s", what);
    return true;
}

/* Returns on how many boards a sanitizer complains, and writes the first complaint. */
static int count_complaints(Trial *trial, const Submission *submission, const AttemptSample *sample,
                            char *complaint)
{
    int count = 0;
    for (int i = 0; i < sample->count; i++) {
        Execution execution;
        char text[DETAIL_SIZE];
        trial_try(trial, &sample->attempts[i]->square, &execution);
        if (read_complaint(submission, &execution.errors, text) && count++ == 0 && complaint)
            memcpy(complaint, text, sizeof text);
    }
    return count;
}

static int count_mended(Trial *trial, const AttemptSample *failures)
{
    int count = 0;
    for (int i = 0; i < failures->count; i++) {
        Execution execution;
        count += trial_try(trial, &failures->attempts[i]->square, &execution).verdict ==
                 VERDICT_ACCEPTED;
    }
    return count;
}

static bool rebuild(const Trial *trial, Submission *submission, const char *const *options)
{
    return !evidence_is_late(&trial->evidence) && submission_rebuild(submission, options);
}

void rerun_under_sanitizers(Trial *trial, Submission *submission, Finding *finding,
                            Observations *observations)
{
    static const char *const sanitized[] = {"-O0",
                                            "-g",
                                            "-fsanitize=address,undefined",
                                            "-fno-sanitize-recover=all",
                                            "-D_GLIBCXX_ASSERTIONS",
                                            NULL};
    static const char *const zeroed[] = {"-O0", "-ftrivial-auto-var-init=zero", NULL};
    AttemptSample failures = sample_failures(&trial->evidence);
    AttemptSample successes = {0};
    fill_sample(&successes, &trial->evidence, VERDICT_ACCEPTED);
    Verdict verdict = trial->evidence.failure.verdict;

    char complaint[DETAIL_SIZE] = "";
    bool is_cause = rebuild(trial, submission, sanitized) &&
                    count_complaints(trial, submission, &failures, complaint) == failures.count &&
                    !strstr(complaint, "stack-overflow") &&
                    (verdict == VERDICT_RUNTIME_ERROR ||
                     2 * count_complaints(trial, submission, &successes, NULL) <= successes.count);
    /* Sanitizers do not see a variable that is read before it is set. */
    bool is_mended = !is_cause && verdict != VERDICT_TIME_LIMIT &&
                     rebuild(trial, submission, zeroed) &&
                     count_mended(trial, &failures) == failures.count;
    if (is_mended)
        observations_add(observations, "It is right on the board shown when it is built without "
                                       "optimisation and its variables start at 0.");
    if (trial_goes_on(trial) && (is_cause || (is_mended && (*complaint || failures.count > 2)))) {
        finding->mistake = MISTAKE_UNDEFINED_BEHAVIOUR;
        snprintf(finding->detail, DETAIL_SIZE, "%s",
                 *complaint ? complaint
                            : "Look for a variable or array that is read before it is set.");
    } else if (*complaint) {
        observations_add(observations, "Sanitizers find a fault, which may not be the cause: %s.",
                         complaint);
    }
}
