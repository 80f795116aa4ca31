/* Turns bytes as editors, shells and web pages leave them into the plain text that the readers
 * take: UTF-8, with \n for every line end, ASCII in place of its look-alikes, no byte order mark,
 * and spaces in place of a code fence. Lines and columns stay as an editor shows them. */
#ifndef READ_DECODE_H
#define READ_DECODE_H

#include "text/buffer.h"
#include "text/text.h"

/* Start from {0}. */
typedef struct {
    enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;
    enum { LINE_INDENT, LINE_FENCE, LINE_LANGUAGE, LINE_CONTENT } part;
    bool after_carriage_return;
} Decoder;

/* Decodes one piece of a stream, to at most 1.5 times its length. Returns how many bytes it used:
 * all, unless the piece ends inside a character and is not the last. */
size_t decode_piece(Decoder *decoder, Span piece, bool last, Buffer *out);

/* Decodes a whole input. The text views `bytes` if they are plain already, and else `copy`, which
 * starts empty and which the caller frees. False if memory ran out. */
bool decode_all(Span bytes, Buffer *copy, Text *text);

#endif
