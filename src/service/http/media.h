/* Reads the media types in Content-Type and Accept headers, such as `text/plain; charset=utf-8`. */
#ifndef SERVICE_HTTP_MEDIA_H
#define SERVICE_HTTP_MEDIA_H

#include "format/text/text.h"

/* Whether the entry names this type. Case and parameters do not matter. */
bool media_is(Span entry, const char *type);

/* Finds the parameter of that name. Its value keeps any quotes. */
bool media_find_parameter(Span entry, const char *name, Span *value);

/* How well a range in an Accept header matches a type. The closest match sets the type's weight. */
typedef enum { MATCH_NONE, MATCH_ANY_TYPE, MATCH_ANY_SUBTYPE, MATCH_EXACT } MediaMatch;

typedef struct {
    MediaMatch match;
    double weight; /* the range's `q` */
    int position;  /* of the range, among all that the request lists */
} MediaPreference;

/* What a request's Accept headers say about the two types of a result. Start from {0}. */
typedef struct {
    MediaPreference json;
    MediaPreference events;
    int ranges;
} Accepted;

/* Call it for each Accept header, in order. */
void media_read_accept(Accepted *accepted, const char *header);

/* Whether the client names text/event-stream, and prefers it to JSON. */
bool media_prefers_events(const Accepted *accepted);

#endif
