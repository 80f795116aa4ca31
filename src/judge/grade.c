#include "judge/grade.h"

#include "judge/diagnosis/pruning.h"

Grade grade_of(const Judgement *judgement)
{
    if (!judgement_has_verdict(judgement))
        return (Grade){.verdict =
                           judgement->submission.is_missing ? GRADE_NO_SOLUTION : GRADE_NOT_JUDGED};
    const Trial *trial = &judgement->trial;
    Grade grade = {
        .verdict = verdict_name(judgement->verdict),
        .mistake = mistake_name(judgement->diagnosis.findings[0].mistake),
        .has_failure = judgement_has_failure(judgement),
        .was_measured = trial->cpu_us.size > 0,
        .cpu_ms = milliseconds_of(trial->cpu_us.amount),
        .memory_kib = trial->memory_kib.amount,
        .over_limits = judgement_is_over_limits(judgement),
    };
    if (grade.has_failure && !judgement->is_setup_fault)
        grade.board = trial->evidence.failure.square;
    return grade;
}

bool grade_is(const Grade *grade, const char *verdict)
{
    return strcmp(grade->verdict, verdict) == 0;
}

Grade grade_of_either(const Grade *a, const Grade *b)
{
    if (!grade_is(a, b->verdict))
        return (Grade){.verdict = GRADE_NO_SOLUTION};
    Grade either = *a;
    if (!a->mistake || !b->mistake || strcmp(a->mistake, b->mistake) != 0)
        either.mistake = NULL;
    either.cpu_ms = a->cpu_ms > b->cpu_ms ? a->cpu_ms : b->cpu_ms;
    either.memory_kib = a->memory_kib > b->memory_kib ? a->memory_kib : b->memory_kib;
    either.over_limits |= b->over_limits;
    either.board.size = 0;
    return either;
}
