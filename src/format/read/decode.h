/* Turns bytes as editors, shells and web pages leave them into the plain text that the readers
 * take: UTF-8, with \n for every line end, no byte order mark, and spaces in place of a code fence.
 * Look-alike characters are folded (see fold.h), but not in a JSON string. Lines and columns
 * stay as an editor shows them. */
#ifndef FORMAT_READ_DECODE_H
#define FORMAT_READ_DECODE_H

#include "format/text/buffer.h"
#include "format/text/text.h"

/* Start from {0}. */
typedef struct {
    enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;
    bool after_carriage_return;
    size_t unfinished; /* the bytes that were left over last time, which hold no line end */
} Decoder;

/* Adds the whole lines of `bytes` to `out`, or all of them if they are the last. Returns how many
 * bytes it used; the next call starts with the others. A failure shows in out->failed. */
size_t decode(Decoder *decoder, Span bytes, bool last, Buffer *out);

#endif
