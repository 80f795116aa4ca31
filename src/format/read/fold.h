/* Folding puts ASCII in place of the characters that look like it, such as a no-break space, a dash
 * or a full-width digit. Boards pasted from documents and web pages are full of those. */
#ifndef FORMAT_READ_FOLD_H
#define FORMAT_READ_FOLD_H

#include "format/text/text.h"

void fold_add(Buffer *out, Span text);

typedef struct {
    char bytes[256];
} FoldedWord;

/* Returns a view of `copy`, or the word itself if it is ASCII or too long for that. */
Span fold_word(Span word, FoldedWord *copy);

#endif
