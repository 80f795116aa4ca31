#include "format/read/refusal.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(const Reading *reading, Refusal refusal, const char *format, ...)
{
    Problem *problem = reading->problem;
    *problem = (Problem){.kind = refusal.kind,
                         .reason = refusal.reason,
                         .quoted = span_excerpt(refusal.quoted),
                         .limit = refusal.limit,
                         .found = refusal.found,
                         .expected = refusal.expected};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    if (refusal.pointer)
        problem_point(problem, "%s", refusal.pointer);
    const char *at = refusal.at ? refusal.at : refusal.quoted.start;
    return reading->text.line && at && text_blame(reading->text, at, problem);
}

bool refuse_quoting(const Reading *reading, Refusal refusal, const char *complaint)
{
    return refuse(reading, refusal, "'%s' %s", span_excerpt(refusal.quoted).text, complaint);
}
