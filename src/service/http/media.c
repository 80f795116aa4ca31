#include "service/http/media.h"

#include <stdlib.h>

/* Takes the text before the next separator off `rest`. A separator between quotes is only text. */
static Span take_item(Span *rest, char separator)
{
    const char *end = rest->start;
    for (bool quoted = false; end < rest->end && (quoted || *end != separator); end++) {
        if (*end == '"')
            quoted = !quoted;
        else if (*end == '\\' && quoted && end + 1 < rest->end)
            end++;
    }
    Span item = {rest->start, end};
    rest->start = end < rest->end ? end + 1 : end;
    return span_trim(item);
}

bool media_is(Span entry, const char *type)
{
    return span_equals_ignoring_case(take_item(&entry, ';'), type);
}

bool media_find_parameter(Span entry, const char *name, Span *value)
{
    take_item(&entry, ';');
    while (!span_is_empty(entry)) {
        Span parameter = take_item(&entry, ';');
        if (span_equals_ignoring_case(take_item(&parameter, '='), name)) {
            *value = parameter;
            return true;
        }
    }
    return false;
}

static MediaMatch match_of(Span range, const char *type, const char *any_subtype)
{
    if (media_is(range, type))
        return MATCH_EXACT;
    if (media_is(range, any_subtype))
        return MATCH_ANY_SUBTYPE;
    return media_is(range, "*/*") ? MATCH_ANY_TYPE : MATCH_NONE;
}

/* A closer match overrides a wider one, whichever comes first (RFC 9110, 12.5.1). */
static void keep_closest(MediaPreference *kept, MediaMatch match, Span range, int position)
{
    if (match <= kept->match)
        return;
    Span q;
    double weight = media_find_parameter(range, "q", &q) ? strtod(q.start, NULL) : 1;
    *kept = (MediaPreference){match, weight, position};
}

void media_read_accept(Accepted *accepted, const char *header)
{
    for (Span rest = span_of(header); !span_is_empty(rest); accepted->ranges++) {
        Span range = take_item(&rest, ',');
        keep_closest(&accepted->json, match_of(range, "application/json", "application/*"), range,
                     accepted->ranges);
        keep_closest(&accepted->events, match_of(range, "text/event-stream", "text/*"), range,
                     accepted->ranges);
    }
}

bool media_prefers_events(const Accepted *accepted)
{
    MediaPreference json = accepted->json;
    MediaPreference events = accepted->events;
    /* Only a client that names events can be expected to read them, so a wildcard is not enough. */
    if (events.match != MATCH_EXACT || events.weight <= 0)
        return false;
    if (events.weight != json.weight)
        return events.weight > json.weight;
    /* A generated client names every type of a reply, and reads the first. */
    return json.match != MATCH_EXACT || events.position < json.position;
}
